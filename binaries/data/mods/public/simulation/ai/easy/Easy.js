IncludeModule("common");

RegisterComputer(MakeComputer({
	"roundTicks": 192,
	"villagers": [13, 19, 25, 25],
	"lastAge": 3,
	"townCentres": 1,
	"producers": [0, 1, 2, 2],
	"soldiers": [2, 7, 14, 14],
	"wave": [99, 99, 10, 10],
	"peaceMinutes": 20,
	"studies": false,
	"counters": false,
	"castles": 0,
	"monks": 0,
	"fishers": 2,
	"transports": 1,
	"warships": 1
}));
