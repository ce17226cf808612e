/** The style sheet of these screens is fetched with them, so that the first page is spared it. */
import href from "./roles.later.css";

document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
