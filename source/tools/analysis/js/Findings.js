/* exported findings, report */

/** @type {{ severity: string, isFact?: boolean, file: string, line: number, column: number, message: string }[]} */
const findings = [];

/**
 * Notes a fault, unless it is in a mod that is only a dependency.
 * @param {"error" | "warning"} severity - What would fail is an error, and what is only suspect a warning.
 * @param {Tree} node
 * @param {string} message
 */
function report(severity, node, message)
{
	const source = Source.Of(node);
	if (source.own)
		findings.push({ severity, ...source.Locate(node), message });
}
