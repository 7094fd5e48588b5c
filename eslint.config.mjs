import js from "@eslint/js";
import stylistic from "@stylistic/eslint-plugin";

export default [
	{ "ignores": ["out/"] },
	js.configs.recommended,
	{
		"plugins": { stylistic },
		"rules": {
			// Globals come from other files at run time. The type checker knows them.
			"no-undef": "off",
			"no-var": "error",
			"prefer-const": "error",
			"stylistic/brace-style": ["error", "allman", { "allowSingleLine": true }],
			"stylistic/indent": ["error", "tab"],
			"stylistic/max-len": ["error", { "code": 150, "tabWidth": 4 }],
			"stylistic/no-trailing-spaces": "error",
			"stylistic/quotes": ["error", "double", { "avoidEscape": true, "allowTemplateLiterals": true }],
			"stylistic/semi": "error"
		}
	},
	{ "files": ["**/*.js"], "languageOptions": { "sourceType": "script", "ecmaVersion": 2022 } },
	{
		"files": ["tests/support/dice/**", "tests/game/modules/**", "tests/e2e/scripts/es_modules/**", "tests/tools/check/modules/**",
			"tests/modules/releases/28/**"],
		"languageOptions": { "sourceType": "module" }
	},
	{ "files": ["tests/tools/check/modules/**"], "rules": { "no-import-assign": "off" } },
	{ "files": ["editors/vscode/**/*.js"], "languageOptions": { "sourceType": "commonjs" } },
	// tsc has written these.
	{ "ignores": ["binaries/data/starters/typescript/**/*.js"] },
	// These mods hold faults for `maniple check` to find.
	{ "ignores": ["tests/tools/check/unloadable/simulation/components/interfaces/Gun.js"] },
	{
		"files": ["tests/tools/check/**"],
		"rules": { "no-var": "off", "no-unused-vars": "off", "no-unused-private-class-members": "off", "no-empty": "off" }
	},
	// What these print was recorded in another engine, so their text stays as it was run.
	{
		"files": ["tests/oracle/**"],
		"rules": { "no-var": "off", "no-unused-vars": "off", "stylistic/max-len": "off", "stylistic/brace-style": "off" }
	},
	// Tests give these to the engine for their syntax errors.
	{ "ignores": ["tests/e2e/scripts/**/*.broken.js"] },
	// test_outside_state.py joins these files, and calls the $Step of each.
	{
		"files": ["tests/e2e/scripts/outside_state/{ways,unsavable}/*.js"],
		"rules": { "no-unused-vars": ["error", { "varsIgnorePattern": "^\\$Step$" }] }
	}
];
