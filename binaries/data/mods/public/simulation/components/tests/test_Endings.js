const kings = () => [1, 2, 3].map(player => Put("units/king", player, 100 * player));
const result = () => System(IID_Referee).result;
const allies = [{ "Team": 0 }, { "Team": 0 }];

Test("allies conquer together, and a house keeps nobody alive", { "Victory": "conquest", "PlayerData": allies }, () =>
{
	const last = kings()[2];
	Put("buildings/house", 3, 350);
	Pass(2);
	TS_ASSERT_EQUALS(result(), null);
	Query(last, IID_Health).Kill();
	Pass(1.1);
	TS_ASSERT_UNEVAL_EQUALS(result(), { "winners": [1, 2], "reason": "conquest" });
});

Test("without allied victory the match goes on, until one resigns", { "Victory": "conquest", "PlayerData": allies }, () =>
{
	kings();
	Do(2, "allied-victory", { "on": false });
	Do(3, "resign");
	Pass(2);
	TS_ASSERT_EQUALS(result(), null);
	Refuse("not in the game", 3, "bell", { "ring": true });
	Do(1, "resign");
	TS_ASSERT_UNEVAL_EQUALS(result().winners, [2]);
});

Test("in regicide the king is all that counts", { "Victory": "regicide" }, () =>
{
	Put("buildings/hall", 1, 20);
	Query(kings()[0], IID_Health).Kill();
	Pass(1.1);
	TS_ASSERT_UNEVAL_EQUALS(Ask("GetMatch").players.slice(1).map(player => player.state), ["defeated", "active", "active"]);
});

Test("a wonder wins when its time is up, and a fallen one does not", { "Victory": "standard" }, () =>
{
	kings();
	const fallen = Put("buildings/wonder", 1, 20);
	Pass(5);
	Put("buildings/wonder", 2, 250);
	Query(fallen, IID_Health).Kill();
	Pass(60 * Tuning.endings.wonderMinutes - 1);
	TS_ASSERT_EQUALS(result(), null);
	Pass(3);
	TS_ASSERT_UNEVAL_EQUALS(result(), { "winners": [2], "reason": "wonder" });
});

Test("a side that houses every relic wins", { "Victory": "standard", "PlayerData": allies }, () =>
{
	kings();
	const relics = [Put("gaia/relic", GAIA, 50), Put("gaia/relic", GAIA, 60)];
	for (const player of [1, 2])
	{
		TS_ASSERT_EQUALS(Events("countdown").length, 0);
		Query(Put("buildings/monastery", player, 20 * player), IID_Reliquary).relics.push(relics.pop());
		Pass(2);
	}
	Pass(60 * Tuning.endings.relicMinutes);
	TS_ASSERT_UNEVAL_EQUALS(result(), { "winners": [1, 2], "reason": "relics" });
});

Test("the score limit ends a match", { "Victory": "score", "ScoreLimit": 30 }, () =>
{
	kings();
	Put("buildings/castle", 3, 350);
	Pass(2);
	TS_ASSERT_EQUALS(result(), null);
	Query(Put("units/soldier", 1, 10), IID_Health).Kill(3);
	Pass(1.1);
	TS_ASSERT_UNEVAL_EQUALS(result(), { "winners": [3], "reason": "score" });
	TS_ASSERT_UNEVAL_EQUALS(Ask("GetSummary").players[2].score, { "military": 10, "economy": 0, "technology": 0, "society": 20, "total": 30 });
});

Test("at the time limit the best score wins, and the timeline has its rise", { "Victory": "time", "TimeLimit": 1 }, () =>
{
	kings();
	Pass(40);
	Put("buildings/castle", 2, 250);
	Pass(21);
	TS_ASSERT_UNEVAL_EQUALS(result(), { "winners": [2], "reason": "time" });
	const { score } = Ask("GetSummary").players[1].timeline;
	TS_ASSERT_UNEVAL_EQUALS([score[0], score[1], score.at(-1)], [0, 0, 20]);
});

TS_ASSERT(ErrorOf(() => Begin({ "Victory": "chess" })).includes('"Victory" must be one of standard'));
