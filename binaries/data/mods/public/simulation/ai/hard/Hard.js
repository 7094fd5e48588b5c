IncludeModule("common");

RegisterComputer(MakeComputer({
	"roundTicks": 64,
	"villagers": [22, 33, 70, 90],
	"lastAge": 4,
	"townCentres": 2,
	"producers": [0, 2, 6, 10],
	"soldiers": [0, 10, 70, 200],
	"wave": [99, 99, 22, 40],
	"peaceMinutes": 0,
	"studies": true,
	"counters": true,
	"castles": 2,
	"monks": 2,
	"fishers": 6,
	"transports": 4,
	"warships": 5
}));
