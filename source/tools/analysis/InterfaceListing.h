#pragma once

#include "simulation/World.h"

/// Writes out the documentation that `DefineApi` has attached to the globals of interface scripts.
namespace maniple
{

/// Defines some global objects, with `DefineApiObject`, in a realm that runs no script.
using ApiDefiner = std::function<void(Realm&)>;

/// TypeScript declarations of what `define` defines. `references` are the files whose types they use.
/// Throws if a function has no signature or no help.
std::string WriteApiDeclarations(
	const WorldSetup& setup, const ApiDefiner& define, const std::vector<std::string>& references = {});

/// TypeScript declarations of `World`, which interface scripts and computer players share.
std::string WriteViewerDeclarations(const WorldSetup& setup);

/// The manual's reference page, in Markdown, for `World` and for what `define` defines.
std::string WriteInterfaceManual(const WorldSetup& setup, const ApiDefiner& define);

} // namespace maniple
