#include "modules/zeroad/releases/ReleaseRealms.h"

#include "modules/zeroad/releases/Release.h"
#include "script/ScriptLoader.h"

#include <atomic>

namespace maniple
{

extern const char* const Alpha27GlobalsScript;
extern const char* const NewerBuiltInsScript;

namespace
{

/// `NAME~MOD.append.js` belongs to `NAME.js`.
std::string FindAppendTarget(const std::string& path)
{
	const std::size_t mark = path.find('~', path.rfind('/') + 1);
	return mark != std::string::npos && path.ends_with(".append.js") ? path.substr(0, mark) + ".js" : "";
}

void AdaptToRelease(Realm& realm, Release release)
{
	if (release >= Release::Alpha27)
	{
		realm.RunInternal("newer-built-ins", NewerBuiltInsScript, {});
		realm.RunInternal("release-globals", Alpha27GlobalsScript, realm.Global().Get("Engine"));
	}
	if (release >= Release::Release28)
		SetModuleRules(realm, {.isLenient = true, .findAppendTarget = &FindAppendTarget});
}

} // namespace

RealmAdapter MakeReleaseAdapter()
{
	// A program makes many realms for one match.
	const auto hasWarned = std::make_shared<std::atomic_flag>();
	return {[hasWarned](Realm& realm, const FileSystem& files, const Log& log) {
		if (std::string warning = DescribeUnknownRelease(files); !warning.empty() && !hasWarned->test_and_set())
			log.Warn({}, std::move(warning));
		AdaptToRelease(realm, FindRelease(files));
	}};
}

} // namespace maniple
