"""Where friends on this machine's network find the server."""

import socket
from ipaddress import ip_address

import psutil

EVERYWHERE = ("0.0.0.0", "::")


def network_origin(host: str, port: int) -> str | None:
    """For a server that listens on every address: the first that is neither loopback nor a tunnel's."""
    if host not in EVERYWHERE:
        return None
    try:
        running = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    except OSError:  # A sandbox may hide them.
        return None
    addresses = (
        ip_address(each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in running and each.family == socket.AF_INET and not each.ptp
    )
    return next((f"http://{it}:{port}" for it in addresses if not (it.is_loopback or it.is_link_local)), None)
