Engine.LoadComponentScript("interfaces/Timer.js");
Engine.LoadComponentScript("Timer.js");

const TARGET = 7;
let timer;
let calls;

function begin()
{
	ResetState();
	timer = ConstructComponent(SYSTEM_ENTITY, "Timer");
	calls = [];
	AddMock(TARGET, IID_Test1, {
		"Note": (data, lateness) => calls.push([timer.GetTime(), data, lateness]),
		"Again": () => calls.push(timer.SetTimeout(TARGET, IID_Test1, "Again", 0))
	});
}

function advance(ticks)
{
	for (let i = 0; i < ticks; ++i)
		timer.OnUpdate({ "turnLength": 0.1999969482421875 });
}

// Calls run by due time, then in the order set.
begin();
timer.SetTimeout(TARGET, IID_Test1, "Note", 400, "c");
timer.SetTimeout(TARGET, IID_Test1, "Note", 250, "a");
timer.SetTimeout(TARGET, IID_Test1, "Note", 250, "b");
advance(1);
TS_ASSERT_UNEVAL_EQUALS(calls, []);
advance(2);
TS_ASSERT_UNEVAL_EQUALS(calls, [[400, "a", 150], [400, "b", 150], [400, "c", 0]]);

// An interval keeps its pace, survives a save, and stops when cancelled.
begin();
const interval = timer.SetInterval(TARGET, IID_Test1, "Note", 100, 150, { "n": 1 });
advance(1);
timer = SerializationCycle(timer);
advance(1);
timer.CancelTimer(interval);
advance(2);
TS_ASSERT_UNEVAL_EQUALS(calls, [[200, { "n": 1 }, 100], [400, { "n": 1 }, 150], [400, { "n": 1 }, 0]]);

// An interval ends with its component.
begin();
timer.SetInterval(TARGET + 1, IID_Test1, "Note", 0, 100);
advance(2);
TS_ASSERT_EQUALS(timer.calls.size + timer.queue.length, 0);

// A call that sets itself again runs once a tick.
begin();
timer.SetTimeout(TARGET, IID_Test1, "Again", 0);
advance(3);
TS_ASSERT_EQUALS(calls.length, 3);

// Many calls come out sorted, and cancelled ones do not pile up.
begin();
const delays = Array.from({ "length": 300 }, (_, i) => i * 7919 % 1000);
const ids = delays.map(delay => timer.SetTimeout(TARGET, IID_Test1, "Note", delay, delay));
ids.slice(50).forEach(id => timer.CancelTimer(id));
TS_ASSERT_LESS_EQUAL(timer.queue.length, 132);
advance(5);
TS_ASSERT_UNEVAL_EQUALS(calls.map(call => call[1]), delays.slice(0, 50).sort((a, b) => a - b));

TS_ASSERT_EXCEPTION(() => timer.SetTimeout(TARGET, IID_Test1, () => 0, 1));
TS_ASSERT_EXCEPTION(() => timer.SetTimeout(TARGET, IID_Test1, "Note", "100"));
TS_ASSERT_EXCEPTION(() => timer.SetInterval(TARGET, IID_Test1, "Note", 1, 0));
