"""`moonmoot serve`."""

import os
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import Annotated
from urllib.parse import urlsplit

import typer

from moonmoot.cli.common import Data, DatabaseUrl, data_folder, one_line_if_it_fails

_PUBLIC = "A public server"
_NODES = "Several nodes"
_A_CENTURY = 36_500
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
        raise typer.BadParameter(
            "give an address with no path, and a valid port if any, such as https://moonmoot.example"
        )
    # Spelt as a browser spells it, since a page's origin is compared with it.
    return f"{url.scheme}://{url.netloc.lower().removesuffix(_USUAL_PORTS[url.scheme])}"


def _networks(typed: str) -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(word, strict=False) for word in typed.replace(",", " ").split()]
    except ValueError:
        raise typer.BadParameter(
            "give addresses or networks, such as 127.0.0.1,10.0.0.0/8", param_hint="--trusted-proxies"
        ) from None


def _password(typed: str | None) -> str | None:
    if typed and not 0 < len(typed.strip()) <= 100:
        raise typer.BadParameter("give between 1 and 100 characters")
    return typed


def serve(
    host: Annotated[str, typer.Option(envvar="MOONMOOT_HOST", help="The address to listen on.")] = "0.0.0.0",
    port: Annotated[
        int, typer.Option(envvar="MOONMOOT_PORT", min=0, max=65535, help="The port; 0 takes a free one.")
    ] = 8420,
    data: Data = None,
    public_url: Annotated[
        str | None,
        typer.Option(
            envvar="MOONMOOT_PUBLIC_URL",
            callback=_origin,
            help="The address in links and QR codes.",
            show_default="this machine's LAN address",
        ),
    ] = None,
    trusted_proxies: Annotated[
        str,
        typer.Option(
            envvar="MOONMOOT_TRUSTED_PROXIES",
            metavar="LIST",
            help="Addresses or networks whose X-Forwarded-For is believed.",
            rich_help_panel=_PUBLIC,
        ),
    ] = "",
    create_password: Annotated[
        str | None,
        typer.Option(
            envvar="MOONMOOT_CREATE_PASSWORD",
            callback=_password,
            help="Ask for this before making a room.",
            rich_help_panel=_PUBLIC,
        ),
    ] = None,
    keep_lobbies: Annotated[
        int,
        typer.Option(
            envvar="MOONMOOT_KEEP_LOBBIES",
            metavar="DAYS",
            min=1,
            max=_A_CENTURY,
            help="Delete a room that never played, this long after its last use.",
            rich_help_panel=_PUBLIC,
        ),
    ] = 30,
    keep_games: Annotated[
        int | None,
        typer.Option(
            envvar="MOONMOOT_KEEP_GAMES",
            metavar="DAYS",
            min=1,
            max=_A_CENTURY,
            help="Delete any other room, with its replays, this long after its last use.",
            show_default="never",
            rich_help_panel=_PUBLIC,
        ),
    ] = None,
    metrics_port: Annotated[
        int | None,
        typer.Option(
            envvar="MOONMOOT_METRICS_PORT",
            min=0,
            max=65535,
            help="Serve Prometheus metrics on this port.",
            show_default="off",
            rich_help_panel=_PUBLIC,
        ),
    ] = None,
    metrics_host: Annotated[
        str,
        typer.Option(
            envvar="MOONMOOT_METRICS_HOST", help="The address for metrics.", rich_help_panel=_PUBLIC
        ),
    ] = "127.0.0.1",
    database: DatabaseUrl = None,
    node_host: Annotated[
        str | None,
        typer.Option(
            envvar="MOONMOOT_NODE_HOST",
            help="Where other nodes reach this one.",
            show_default="--host, or the address that the database sees",
            rich_help_panel=_NODES,
        ),
    ] = None,
    lease: Annotated[
        int,
        typer.Option(
            envvar="MOONMOOT_LEASE",
            metavar="SECONDS",
            min=2,
            max=3600,
            help="How long a silent node keeps its rooms.",
            rich_help_panel=_NODES,
        ),
    ] = 6,
) -> None:
    """Start the server, and show the address that phones can join at."""
    # Imported here, so that other commands don't load the server.
    from moonmoot.cli.server import ServerConfig, run
    from moonmoot.rooms.runtime.retention import Retention
    from moonmoot.web.context import Admission

    settings = ServerConfig(
        host=host,
        port=port,
        folder=data_folder(data),
        public_url=public_url,
        admission=Admission(_networks(trusted_proxies), create_password),
        retention=Retention(keep_lobbies, keep_games),
        metrics_host=metrics_host,
        metrics_port=metrics_port,
        database=database,
        node_host=node_host,
        lease=lease,
        discord_token=os.environ.get("MOONMOOT_DISCORD_TOKEN", "").strip(),  # no flag, which `ps` would show
    )
    with one_line_if_it_fails():
        run(settings)
