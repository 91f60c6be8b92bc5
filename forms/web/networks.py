"""This computer's networks, and listening on one of them."""

import errno
import ipaddress
import os
import socket
from typing import NamedTuple

import ifaddr

from referee.fields import Field, in_range
from referee.refusal import Code, Refusal

LOOPBACK = "127.0.0.1"
# Adapters that virtual machines and containers add. No phone is on them.
_VIRTUAL = (
    "docker",
    "veth",
    "virbr",
    "br-",
    "virtualbox",
    "vmware",
    "vmnet",
    "hyper-v",
    "vethernet",
)


class Network(NamedTuple):
    host: str
    name: str


def _rank(network: Network) -> tuple[bool, ...]:
    address = ipaddress.ip_address(network.host)
    virtual = any(mark in network.name.lower() for mark in _VIRTUAL)
    return address.is_loopback, virtual, not address.is_private


def networks() -> list[Network]:
    """The likeliest for a hall first, and this computer alone last."""
    found = {
        each.ip: Network(each.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and not ipaddress.ip_address(each.ip).is_link_local
    }
    found = {host: each for host, each in found.items() if not is_loopback(host)}
    return sorted([*found.values(), Network(LOOPBACK, "")], key=_rank)


def is_loopback(host: str) -> bool:
    return host == "localhost" or host.startswith("127.")


def is_ours(host: str) -> bool:
    """Whether this computer still has that address. Nothing is sent."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.bind((host, 0))
        except OSError:
            return False
    return True


def listen(host: str, port: int) -> socket.socket:
    """On that one address. Port 0 means any that is free."""
    in_range(port, Field.PORT, 0, 65535)
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        # A restart must get its port back at once. On Windows the same option would share it.
        if os.name != "nt":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
        if ipaddress.ip_address(listener.getsockname()[0]).is_unspecified:
            raise OSError(errno.EADDRNOTAVAIL, "every network")
        listener.listen(256)
    except (OSError, TypeError, ValueError) as error:
        listener.close()
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            raise Refusal(Code.PORT_IN_USE, port=port) from None
        if number in (errno.EADDRNOTAVAIL, None) or isinstance(error, socket.gaierror):
            raise Refusal(Code.ADDRESS_GONE, host=host) from None
        cause = getattr(error, "strerror", "")
        raise Refusal(Code.CANNOT_LISTEN, host=host, port=port, cause=cause) from None
    return listener
