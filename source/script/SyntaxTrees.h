#pragma once

#include "script/Realm.h"

namespace maniple
{

/// Gives a realm SpiderMonkey's `Reflect.parse`, which turns source text into a tree. It is for tools, not for games.
/// `FIRST_COLUMN` is the number that the tree gives a line's first column.
void DefineParser(Realm& realm);

} // namespace maniple
