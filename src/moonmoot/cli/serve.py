"""`moonmoot serve`."""

from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import typer

_USUAL_PORTS = {"http": ":80", "https": ":443"}


def _origin(typed: str | None) -> str | None:
    if not typed:
        return None
    try:
        url = urlsplit(typed.strip() if "://" in typed else f"http://{typed.strip()}")
        plain = url.hostname and url.port != 0 and not (url.path.strip("/") or url.query or url.fragment)
    except ValueError:
        plain = False
    if not plain or url.scheme not in _USUAL_PORTS or "@" in url.netloc:
        raise typer.BadParameter("give an address with no path, such as https://moonmoot.example")
    # Spelt as a browser spells it, since a page's origin is compared with it.
    return f"{url.scheme}://{url.netloc.lower().removesuffix(_USUAL_PORTS[url.scheme])}"


def serve(
    host: Annotated[str, typer.Option(envvar="MOONMOOT_HOST", help="The address to listen on.")] = "0.0.0.0",
    port: Annotated[
        int, typer.Option(envvar="MOONMOOT_PORT", min=0, max=65535, help="The port; 0 takes a free one.")
    ] = 8420,
    data: Annotated[
        Path | None,
        typer.Option(
            envvar="MOONMOOT_DATA",
            metavar="DIR",
            help="Where games are kept.",
            show_default="your data folder",
        ),
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(
            envvar="MOONMOOT_PUBLIC_URL",
            callback=_origin,
            help="The address in links and QR codes.",
            show_default="this machine's LAN address",
        ),
    ] = None,
) -> None:
    """Start the server, and show the address that phones can join at."""
    from moonmoot.cli.server import CannotStart, run  # here, so that other commands don't load the server

    try:
        run(host, port, data, public_url)
    except CannotStart as problem:
        typer.echo(problem, err=True)
        raise typer.Exit(1) from None
