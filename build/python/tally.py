"""Sums the outcomes of matches into wins and lengths."""

import math
import statistics


def wilson(wins, count):
    """The 95% interval of a share."""
    z = statistics.NormalDist().inv_cdf(0.975)
    middle = (wins + z * z / 2) / (count + z * z)
    reach = z * math.sqrt(wins * (count - wins) / count + z * z / 4) / (count + z * z)
    return [max(middle - reach, 0), min(middle + reach, 1)]


def make_row(label, chosen, among):
    seconds = [match["seconds"] for match in chosen]
    lengths = {"shortest": min(seconds), "median": statistics.median(seconds), "longest": max(seconds)} if chosen else None
    return {"label": label, "matches": len(chosen), "share": len(chosen) / len(among), "interval": wilson(len(chosen), len(among)), "seconds": lengths}


def make_rows(played):
    def won_by(is_theirs):
        return [match for match in played if any(is_theirs(match, seat) for seat in match["winners"])]

    seats = sorted({seat for match in played for seat in [*match["winners"], *match["seats"]]}, key=lambda seat: (len(str(seat)), str(seat)))
    names = sorted({name for match in played for name in match["seats"].values()})
    rows = [make_row(f"player {each}", won_by(lambda _, seat: seat == each), played) for each in seats]
    if len(names) > 1:
        rows += [make_row(f"ai {each}", won_by(lambda match, seat: match["seats"].get(seat) == each), played) for each in names]
    for label, ended in ("no winner", True), ("undecided", False):
        if chosen := [match for match in played if match["ended"] == ended and not match["winners"]]:
            rows.append(make_row(label, chosen, played))
    return rows + [make_row("all", played, played)] if played else []


def summarise(matches, earlier=None):
    """`earlier` has the outcomes of another series, by the match's name."""
    played = [match for match in matches if "hash" in match]
    places = list(dict.fromkeys(match["map"] for match in played))
    report = {
        "rows": make_rows(played),
        "maps": {place: make_rows([match for match in played if match["map"] == place]) for place in places if len(places) > 1},
        "played": played,
        "failed": [match for match in matches if "error" in match],
        "unplayed": sum("hash" not in match and "error" not in match for match in matches),
    }
    if earlier is not None:
        both = [match for match in played if match["name"] in earlier]
        report["compared"] = len(both)
        report["changed"] = [{**match, "before": earlier[match["name"]]} for match in both if earlier[match["name"]]["hash"] != match["hash"]]
    return report


def format_time(seconds):
    return f"{round(seconds) // 60}:{round(seconds) % 60:02}"


def format_rows(title, rows):
    width = max(len(text) for text in [title, *(row["label"] for row in rows)])
    lines = [f"{title:{width}}  matches  share  95% interval  shortest   median  longest"]
    for row in rows:
        interval = "" if row["label"] == "all" else "{:.0%} to {:.0%}".format(*row["interval"])
        lengths = "".join(f"{format_time(seconds):>9}" for seconds in (row["seconds"] or {}).values())
        lines.append(f"{row['label']:{width}}  {row['matches']:7}  {row['share']:5.0%}  {interval:>12} {lengths}".rstrip())
    return "\n".join(lines)


def format_outcome(outcome):
    winners = " and ".join(f"player {seat}" for seat in outcome["winners"]) or "nobody"
    return f"{winners} won at tick {outcome['tick']}" if outcome["ended"] else f"undecided at tick {outcome['tick']}"


def format_report(report):
    tables = [format_rows(f"winner on {place}", rows) for place, rows in report["maps"].items()]
    tables += [format_rows("winner", report["rows"])] if report["rows"] else []
    lines = [f"{match['name']}: {format_outcome(match)}; before, {format_outcome(match['before'])}" for match in report.get("changed", [])]
    last = f"{len(report['played'])} played, {len(report['failed'])} failed, {report['unplayed']} not played"
    if "changed" in report:
        last += f"; {len(report['changed'])} of {report['compared']} went another way"
    return "\n\n".join(tables + ["\n".join(lines + [last])])
