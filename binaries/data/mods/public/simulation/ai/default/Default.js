IncludeModule("common");

RegisterComputer(MakeComputer({
	"roundTicks": 96,
	"villagers": [20, 30, 46, 56],
	"lastAge": 4,
	"townCentres": 1,
	"producers": [0, 2, 4, 5],
	"soldiers": [2, 10, 40, 70],
	"wave": [99, 99, 20, 30],
	"peaceMinutes": 14,
	"studies": true,
	"counters": false,
	"castles": 1,
	"monks": 1,
	"fishers": 4,
	"transports": 3,
	"warships": 3
}));
