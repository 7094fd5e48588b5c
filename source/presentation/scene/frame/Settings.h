#pragma once

#include <glm/glm.hpp>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace maniple::scene
{

/// The look of a scene, apart from its models. Paths are those of the mods, and empty for none.
struct Settings
{
	/// A copy with the changes of the JSON that `Scene3D.Configure` is given. Throws for a wrong key or value.
	Settings With(std::string_view changes) const;

	struct Sun
	{
		/// Toward the sun, a metre long.
		glm::vec3 GetDirection() const
		{
			return {std::sin(angle) * std::cos(elevation), std::sin(elevation), std::cos(angle) * std::cos(elevation)};
		}

		float angle = -1;
		float elevation = 0.85F;
		glm::vec4 colour{0.72F, 0.68F, 0.58F, 1};
		glm::vec4 ambient{0.46F, 0.49F, 0.56F, 1};
		float shadowSize = 2048; ///< Pixels a side of the shadow map; 0 for no shadows.
	};

	struct Sky
	{
		bool isOn = true;
		glm::vec4 zenith{0.25F, 0.47F, 0.82F, 1};
		glm::vec4 horizon{0.74F, 0.83F, 0.91F, 1}; ///< Also the colour of the haze.
		std::optional<glm::vec4> below; ///< Around the map. By default it is black with fog of war, or else `horizon`.
		std::string image; ///< A panorama, from straight up to straight down.
	};

	struct GroundKind
	{
		std::string image;
		glm::vec4 colour{0.42F, 0.56F, 0.29F, 1};
		float size = 16; ///< Metres for each repeat of the image.
		float angle = 0;
	};

	struct Terrain
	{
		bool isOn = true;
		GroundKind usual; ///< For a kind that is not listed, and for the ground where there is no map.
		std::map<std::string, GroundKind> kinds;
		std::string shader;
	};

	struct Water
	{
		bool isOn = true;
		glm::vec4 colour{0.1F, 0.33F, 0.48F, 1};
		float clarity = 1.2F; ///< The metres of depth that hide half of the bed.
		float waves = 1;
		std::string shader;
	};

	/// The colour for an owner. Seats past the last colour start again from player 1's.
	glm::vec4 GetPlayerColour(int owner) const
	{
		return owner < 1 ? neutralColour : playerColours[static_cast<std::size_t>(owner - 1) % playerColours.size()];
	}

	Sun sun;
	Sky sky;
	Terrain ground;
	Water water;
	float haze = 0; ///< The metres at which half of a colour is haze; 0 for none.
	glm::vec4 neutralColour{0.8F, 0.8F, 0.8F, 1};
	std::vector<glm::vec4> playerColours{{0.2F, 0.42F, 1, 1}, {0.92F, 0.2F, 0.16F, 1}, {0.2F, 0.75F, 0.25F, 1},
		{1, 0.85F, 0.15F, 1}, {0.15F, 0.8F, 0.8F, 1}, {0.65F, 0.3F, 0.9F, 1}, {1, 0.55F, 0.1F, 1},
		{1, 0.55F, 0.75F, 1}};
};

} // namespace maniple::scene
