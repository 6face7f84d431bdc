"""An address never gets less protection than it asks for."""

import ssl

import pytest

from llm_rpg_server.faults import SetupError
from llm_rpg_server.store import Store
from llm_rpg_server.store.postgres_address import read_address


@pytest.mark.parametrize("query", ["sslmode=require&channel_binding=require", "sslrootcert=system"])
def test_the_certificate_is_verified_where_the_address_fears_a_man_in_the_middle(query):
    tls = read_address(f"postgresql://me@db.example.com/rpg?{query}").tls
    assert (tls.verify_mode, tls.check_hostname) == (ssl.CERT_REQUIRED, True)


def test_a_named_issuer_is_kept():
    address = read_address("postgresql://db.example.com/rpg?channel_binding=require&sslrootcert=ca.pem")
    assert (address.dsn.partition("?")[2], address.tls) == ("sslrootcert=ca.pem&sslmode=verify-full", None)


async def test_a_server_without_tls_is_refused_where_a_certificate_is_required(postgres):
    with pytest.raises(SetupError, match="SSL"):
        await Store.open(f"{postgres.url}?sslrootcert=system", "visit")
