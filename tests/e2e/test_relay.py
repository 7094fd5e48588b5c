"""A long match over a bad network."""

from network import NetworkCase, Relay


class BadNetwork(NetworkCase):
    def test_eight_clients_end_on_one_hash_although_one_is_killed_and_rejoins(self):
        self.write("orders", "".join(f'{{"tick": {tick}, "player": 0, "command": {{"n": {tick}}}}}\n' for tick in range(500, 10000, 500)))
        host = self.host("--speed", "max", "--ticks", 10000, players=8)
        relay = Relay(self, self.port)
        clients = [self.join("--commands", "orders", port=relay.port, home=f"home{n}", wait=None) for n in range(8)]
        seat = clients[3].expect("joined as").split(";")[0]
        clients[3].expect("at 2000", patience=200)
        clients[3].process.kill()
        clients[3] = self.join(port=relay.port, home="home3")
        self.assertEqual(clients[3].greeting.split(";")[0], seat)
        self.assertRegex(self.agree(host, *clients, timeout=400), "^tick 10000 ")
        self.assertNotIn("out of sync", host.finish())
        self.assertGreater(relay.lost, 100)
