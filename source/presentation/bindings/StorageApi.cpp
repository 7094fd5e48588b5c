#include "presentation/bindings/InterfaceApi.h"

namespace maniple
{

void DefineStorageApi(Realm& realm, UserFiles* userFiles, const std::string& owner)
{
	const ScriptValue storage =
		DefineApiObject(realm, "Storage", {"JSON that a game keeps on this machine between matches, up to 16 MiB."});
	DefineApi(realm, storage, "Get", {"(key: string): any", "The value that is stored under the key, or `null`."},
		[&realm, userFiles, owner](
			const std::string& key) { return JsonToScript(realm, userFiles->Recall(owner, key)); });
	DefineApi(realm, storage, "Set", {"(key: string, value: unknown): void", "Stores a value under the key."},
		[userFiles, owner](const std::string& key, const ScriptValue& value) {
			userFiles->Store(owner, key, ParseJson(value.ToJson(), {}));
		});
}

} // namespace maniple
