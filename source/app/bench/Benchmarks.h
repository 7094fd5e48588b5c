#pragma once

#include "files/Json.h"

#include <filesystem>

namespace maniple
{

/// Rows of figures. Every row has the same keys, in the same order.
using Table = std::vector<json::object>;

Table MeasureBulk();
Table MeasureDesync();
Table MeasureEntities();
Table MeasureLegion();
Table MeasureRejoin();
Table MeasureRoutes();
Table MeasureSave();
Table MeasureScale();
Table MeasureSeek();
Table MeasureServer();
Table MeasureStart();
Table MeasureStrategy();

/// The last line of `run --perf --json`, from a process of its own, so that its memory is its own. `variable` is a
/// NAME=VALUE for its environment.
json::object RunApart(const std::string& mod, std::vector<std::string> arguments, const std::string& variable = {});

double Median(std::vector<double> values);

/// A file that is removed with this object.
struct ScratchFile
{
	ScratchFile();
	ScratchFile(const ScratchFile&) = delete;
	ScratchFile& operator=(const ScratchFile&) = delete;
	~ScratchFile() { std::remove(path.c_str()); }

	const std::string path;
};

} // namespace maniple
