#pragma once

#include "script/Realm.h"

namespace maniple
{

/// Gives a realm SpiderMonkey's `Reflect.parse`, which turns source text into a tree. It is for tools, not for games.
void DefineParser(Realm& realm);

} // namespace maniple
