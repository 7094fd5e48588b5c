#pragma once

#include "presentation/render/Canvas.h"
#include "script/DefineApi.h"

namespace maniple
{

/// Defines the functions of `Draw` that change how a callback draws: its camera, layer, blending, shader or target.
/// They take a callback so that nothing lasts into other scripts' drawing, even after an error.
void DefineDrawScopes(Realm& realm, const ScriptValue& draw, Canvas* canvas);

/// Throws unless the layer is a number. It may be infinite.
Canvas::Settings WithDrawLayer(Canvas::Settings settings, const ScriptValue& layer);

} // namespace maniple
