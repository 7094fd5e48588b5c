// One style throughout: a hue in three tones (# body, + light, - shade), lit from above, with white (o) and dark (x) for eyes.

import { mirror, plot, png } from "./pixels.mjs";

/** @type {(shade: string, body: string, light: string) => Record<string, string>} */
const tones = (shade, body, light) => ({ "-": shade, "#": body, "+": light, "o": "ffffff", "x": "10142b" });

// Grey is for what the game tints with its owner's colour.
const GREY = tones("8a90a8", "d5d9e8", "ffffff");
const GREEN = tones("2f8f5b", "63d471", "c2f79a");
const PINK = tones("a33d8f", "f06bb4", "ffc2de");
const BLUE = tones("4a58c9", "79a2ff", "cfe4ff");
const GOLD = tones("b8562f", "ffab45", "ffe9a0");
const RED = tones("a8304f", "ff5c6c", "ffc0b0");
const STEEL = tones("2f5f7c", "4a93ad", "86d0dc");

const BEETLE_BODY = `
	....+..
	.....++
	...++#-
	..+###-
	.+#ox#-
	.##oo#-
	.-####-
	..--###`;
const beetle = [" .-..--- -...-.. ....-..", " ..-.--- ..-..-. .-....."].map(legs => mirror(BEETLE_BODY + legs));

const moth = [mirror(`
	++...+.
	+#+...+
	+o#+.+#
	.###+o#
	.-###x#
	..--###
	...+#-#
	..+#-.#
	..#-..-
	..-...-
	.......`), mirror(`
	....+..
	.....++
	.....+#
	..+++o#
	.+###x#
	+o##-##
	+##-+-#
	.--.#-#
	....#.-
	....-.-
	.......`)];

const WISP_BODY = `
	......+
	.....++
	....+##
	...+#oo
	..+#oox
	..##oox
	..-##oo
	...-###`;
const wisp = [" ...-.-. ..-..-. ......-", " ....-.- ....-.- ...-..."].map(tail => mirror(WISP_BODY + tail));

const ship = mirror(`
	......+
	......+
	.....+#
	+....+x
	+...+#x
	#+.+###
	##+####
	-##--#-
	.--..-.`);

const ufo = ["o#-#o#-#", "-#o#-#o#"].map(lamps => mirror(`
	........++
	.......+oo
	......+ooo
	...+++++++
	.++#######
	+#${lamps}
	.--#######
	...-------
	.....-...-`));

/** A ring that grows and breaks up. */
const burst = [0, 1, 2, 3].map(step => plot(15, 15, (x, y) =>
{
	const distance = Math.hypot(x - 7, y - 7);
	const ray = Math.cos(8 * Math.atan2(y - 7, x - 7));
	const edge = 2.5 + 1.5 * step + ray * 0.7;
	return distance > edge || distance < edge - 3.6 + 0.7 * step || ray < step - 3 + 0.4 * (step - 2) ? "." : "o+#-"[step];
}));

/** @type {(pattern: string) => string[]} */
const rows = pattern => pattern.split(" ");

/** @type {Record<string, Buffer>} */
export const images = {
	"beetle": png(GREEN, ...beetle),
	"moth": png(PINK, ...moth),
	"wisp": png(BLUE, ...wisp),
	"ship": png(GREY, ship),
	"ufo": png(RED, ...ufo),
	"burst": png(GOLD, ...burst),
	"bolt": png(GREY, rows(".+. +++ .+. .#. .#. .-. .-."), rows(".+. .+. +++ .#. .#. .-. ...")),
	"bomb": png(GOLD, rows("-.. .-. ..# .#. +++ +o+ .+."), rows("..- .-. #.. .#. +++ +o+ .+.")),
	"dart": png(RED, rows("-.- .-. #.# .#. .+. .+. .o."), rows(".-. -.- .#. ### .+. .+. .o.")),
	"shield": png(STEEL, rows("+++# +### ###- #---"), rows("+.+# +##. .##- #-.-"), rows("..#. #... ..-. -..-")),
	"icon": png(PINK, [".".repeat(13), ...moth[0], ".".repeat(13)])
};
