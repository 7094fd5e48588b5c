#pragma once

#include "presentation/scene/frame/DrawList.h"

namespace maniple::scene
{

/// Adds the triangles of a decal. They are cut from the ground's own, so that they lie exactly on it.
void DrapeDecal(DrawList& list, const Decal& decal);

} // namespace maniple::scene
