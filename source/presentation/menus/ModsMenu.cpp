#include "presentation/menus/ModsMenu.h"

#include "core/Text.h"

namespace maniple
{
namespace
{

std::filesystem::path ExpandHomeFolder(const std::string& path)
{
	const char* home = std::getenv("HOME");
	return home && path.starts_with("~/") ? home + path.substr(1) : path;
}

} // namespace

json::object ModsMenu::Attempt(const std::function<std::vector<std::string>(json::object&)>& action) const
{
	json::object result;
	const auto fail = [&](const Diagnostic& cause) {
		log.Report(cause);
		const std::string place = cause.where.ToString();
		result["error"] = (place.empty() ? "" : place + ": ") + cause.message;
	};
	try
	{
		const std::vector<std::string> lines = action(result);
		for (const std::string& line : lines)
			log.Note(line);
		result["message"] = Join(lines, "; ");
	}
	catch (const Error& error)
	{
		fail(error.GetDiagnostic());
	}
	catch (const std::filesystem::filesystem_error& error)
	{
		fail({Severity::Error, {error.path1().string()}, error.code().message(), {}});
	}
	return result;
}

json::object ModsMenu::List() const
{
	return Attempt([&](json::object& result) {
		result["mods"] = json::array();
		result["mods"] = ModLibrary(finder).Describe();
		return std::vector<std::string>();
	});
}

json::object ModsMenu::SetEnabled(const std::vector<std::string>& names, bool isEnabled) const
{
	return Attempt([&](json::object&) {
		ModLibrary library(finder);
		return isEnabled ? library.Enable(names) : library.Disable(names);
	});
}

json::object ModsMenu::Install(const std::string& path, bool isAgreed) const
{
	return Attempt([&](json::object& result) {
		const InstallPlan plan = PlanInstall(finder, folder, ExpandHomeFolder(path));
		result["name"] = plan.mod.name;
		if (plan.objection.empty() || isAgreed)
			return std::vector{InstallMod(folder, plan)};
		result["question"] = plan.objection;
		return std::vector{plan.objection};
	});
}

json::object ModsMenu::Remove(const std::string& name) const
{
	return Attempt([&](json::object&) { return RemoveMods(finder, folder, {name}); });
}

json::array ModsMenu::ListInstallable(const std::string& path)
{
	json::array paths;
	for (const std::filesystem::path& mod : ListModsIn(ExpandHomeFolder(path)))
		paths.emplace_back(mod.string());
	return paths;
}

} // namespace maniple
