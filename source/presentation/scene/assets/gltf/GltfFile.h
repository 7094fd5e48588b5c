#pragma once

#include "presentation/scene/assets/SceneAssets.h"

#include <tiny_gltf.h>

namespace maniple::scene
{

/// A parsed glTF file. tinygltf checks few of a file's indices and sizes, so all reading goes through this class.
class GltfFile
{
public:
	/// Throws with the cause if it is no glTF 2.0 that can be drawn.
	GltfFile(const std::string& filePath, const std::string& bytes, SceneAssets& source);

	/// An element of one of the file's lists. Throws, naming `what`, if there is none.
	template<class Item>
	static const Item& At(const std::vector<Item>& items, int index, const char* what)
	{
		if (index < 0 || index >= std::ssize(items))
			throw Error("it refers to {} {}, but has only {}", what, index, items.size());
		return items[static_cast<std::size_t>(index)];
	}

	/// The finite numbers of an accessor, `width` for each element. An element with fewer is filled up with ones.
	std::vector<float> ReadFloats(int accessor, std::size_t width);

	/// The image of a texture; null for the index -1.
	BitmapPtr GetImage(int texture);

	/// Counts steps of work, and throws once a file has asked for too many, as a small one can by using a part often.
	void Spend(std::size_t steps);

	tinygltf::Model parsed;

private:
	void Parse(std::string bytes, bool isBinary);

	/// The path in the mods of a file that this one refers to.
	std::string Resolve(std::string_view reference) const;
	std::string_view ReadView(int view) const;

	/// Fills `numbers` from a buffer view. A `stride` of 0 means that the elements follow each other.
	void ReadNumbers(
		int view, std::size_t offset, std::size_t stride, int type, std::size_t width, std::span<float> numbers) const;

	const std::string& path;
	SceneAssets& assets;
	std::map<int, BitmapPtr> images;
	std::size_t pixels = 0; ///< Of the images that have been asked for.
	std::size_t spent = 0;
};

} // namespace maniple::scene
