"use strict";

// tests/e2e/test_vscode.py runs this. MANIPLE names the engine's program.

const assert = require("node:assert/strict");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { test } = require("node:test");
const { findSpan, placeFinding, readFindings } = require("../src/Findings");
const { completeLaunch, listAdapterWords } = require("../src/Launch");
const { affectsFindings, findMod, listMods } = require("../src/Mods");
const { findProgram, runProgram } = require("../src/Program");

const MANIPLE = path.resolve(String(process.env.MANIPLE));
const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "maniple-")));
process.on("exit", () => fs.rmSync(scratch, { "recursive": true }));

/**
 * @param {Record<string, string>} files
 * @returns {string} A new folder that has them.
 */
function write(files)
{
	const folder = fs.mkdtempSync(path.join(scratch, "my mod "));
	for (const [name, text] of Object.entries(files))
	{
		fs.mkdirSync(path.dirname(path.join(folder, name)), { "recursive": true });
		fs.writeFileSync(path.join(folder, name), text);
	}
	return folder;
}

/** @type {(mod: string) => Promise<import("../src/Findings").Finding[]>} */
const check = async mod => readFindings(await runProgram(MANIPLE, ["check", "--json", `--mod=${mod}`], mod)).map(each => placeFinding(each, [mod]));

test("the program is found on the PATH or by the setting, and never in a mod by accident", () =>
{
	const [folder, name] = [path.dirname(MANIPLE), path.basename(MANIPLE)];
	assert.equal(findProgram(name, scratch, `${scratch}:${folder}`), MANIPLE);
	for (const setting of [MANIPLE, `./${name}`, `\${workspaceFolder}/${name}`])
		assert.equal(findProgram(setting, folder, ""), MANIPLE);
	assert.throws(() => findProgram(name, folder, `:.:${path.relative(".", folder)}`), /is not on the PATH.*maniple\.path/);
	assert.throws(() => findProgram("./notes", write({ "notes": "" })), /maniple\.path names .*notes, which is not a program/);
});

test("a file belongs to the nearest mod, and another game's mod.json makes none", () =>
{
	const folder = write({ "a/mod.json": "{}", "a/simulation/x.json": "{}", "b/mod.json": "{}", "b/content/x.json": "{}" });
	assert.equal(findMod(`${folder}/a/src/simulation/X.ts`), `${folder}/a`);
	assert.equal(findMod(`${folder}/b/content/x.json`), undefined);
});

test("what types writes starts no check", () =>
{
	assert.deepEqual(["/m/gui/A.js", "/m/.maniple/mods.d.ts", "/m/node_modules/a.js", "/other/A.js"].map(file => affectsFindings("/m", file)),
		[true, false, false, false]);
});

test("a base mod comes from the setting, or else from launch.json", () =>
{
	const launches = [{ "type": "node" }, { "type": "maniple", "mod": ["${workspaceFolder}/../base", "${workspaceFolder}"] }];
	assert.deepEqual(listMods("/w/m", [], launches, "/w/m"), ["/w/base", "/w/m"]);
	assert.deepEqual(listMods("/w/m", ["volley", "../other"], launches, "/w/m"), ["volley", "/w/other", "/w/m"]);
	assert.deepEqual(listMods("/w/m/inner", [], launches, "/w/m"), ["/w/m/inner"]);
});

test("a finding of check is placed on its word", async() =>
{
	const text = "<Entity>\r\n\t<Positon/>\r\n</Entity>";
	const mod = write({ "mod.json": '{ "name": "m" }', "simulation/templates/a.xml": text });
	const [finding] = await check(mod);
	assert.equal(finding.file, `${mod}/simulation/templates/a.xml`);
	assert.match(finding.message, /Positon/);
	assert.deepEqual(findSpan(finding, text), { "line": 1, "start": 1, "end": 9 });
});

test("a mod that cannot be opened has its error on mod.json", async() =>
{
	const mod = write({ "mod.json": '{\n"tickMs": 0\n}' });
	assert.deepEqual((await check(mod)).map(({ file, line }) => [file, line]), [[`${mod}/mod.json`, 2]]);
	assert.throws(() => readFindings({ "status": 2, "stdout": "", "stderr": "error: no such option" }), /status 2.*no such option/);
});

test("a finding in another mod's file goes on mod.json, with its place", () =>
{
	const mod = write({ "mod.json": '{ "name": "mine" }', "a.patch.xml": "" });
	const finding = { "severity": "error", "file": "a.patch.xml", "line": 3, "column": 0, "message": "bad", "details": "" };
	assert.equal(placeFinding({ ...finding, "mod": "mine" }, [mod]).file, `${mod}/a.patch.xml`);
	const { file, message } = placeFinding({ ...finding, "mod": "theirs" }, ["core", mod]);
	assert.deepEqual([file, message], [`${mod}/mod.json`, "a.patch.xml:3 of theirs: bad"]);
});

test("with no launch.json, the edited mod is debugged", () =>
{
	assert.deepEqual(completeLaunch({}, ["/m"], "/w"),
		{ "type": "maniple", "request": "launch", "name": "Debug the game", "mod": ["/m"], "cwd": "/w" });
	assert.equal(completeLaunch({ "replay": "a.replay" }, ["/m"], "/w").mod, undefined);
	assert.throws(() => completeLaunch({}, undefined, "/w"), /no mod to debug/);
});

test("options that a launch is too late for go on the command line", () =>
{
	const launch = completeLaunch({ "window": true, "no-jit": false, "allow-read": ["a", "b c"], "script-timeout": 0, "seed": 7 }, ["/m"], "/w");
	assert.deepEqual(listAdapterWords(launch), ["debug", "--window", "--script-timeout=0", "--allow-read=a", "--allow-read=b c"]);
	assert.equal("no-jit" in launch, false);
});

test("the schemas accept the bundled mods, and refuse mistakes", () =>
{
	const Ajv = /** @type {any} */ (require("ajv"));
	/** @type {(file: string) => unknown} */
	const read = file => JSON.parse(fs.readFileSync(file, "utf8"));
	const compile = (/** @type {string} */ name) => new Ajv({ "extendRefs": true }).compile(read(`${__dirname}/../schemas/${name}.schema.json`));
	const mods = path.join(__dirname, "../../../binaries/data/mods");
	for (const [name, file, wrong] of /** @type {const} */ ([
		["mod", "mod.json", { "dependancies": [] }], ["mod", "mod.json", { "conflicts": ["a=>1"] }],
		["game", "gui/game.json", { "actions": { "fire": { "label": "Fire" } } }], ["addon", "gui/addon.json", { "option": {} }]]))
	{
		const accepts = compile(name);
		for (const each of fs.readdirSync(mods).map(mod => path.join(mods, mod, file)).filter(fs.existsSync))
			assert.ok(accepts(read(each)), `${each}: ${JSON.stringify(accepts.errors)}`);
		assert.equal(accepts(wrong), false);
	}
});
