#include "game/view/PackedPlot.h"
#include "game/view/WorldApi.h"
#include "script/TypedArrays.h"

#include <future>

namespace maniple
{

namespace
{

PackedField FindPackedColumn(World& world, const ScriptValue& request, const char* key)
{
	return FindPackedColumn(world, FromScript<std::string>(request.Get(key), key));
}

std::array<double, 4> ReadPackedBox(const ScriptValue& request)
{
	const auto box = FromScript<std::vector<double>>(request.Get("box"), "box");
	if (box.size() != 4 || box[0] >= box[2] || box[1] >= box[3])
		throw Error("box must be [x0, z0, x1, z1], with the lower corner first");
	return {box[0], box[1], box[2], box[3]};
}

/// Implements `World.PlotPacked`. It draws one plot at a time, on a thread of its own.
class Plotter
{
public:
	ScriptValue Plot(Realm& realm, World& world, const ScriptValue& request)
	{
		if (drawing.valid() && drawing.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
			return ScriptValue::Null();
		ScriptValue finished = drawing.valid() ? TakePicture(realm) : ScriptValue::Null();
		auto next = std::make_shared<const PackedPlot>(
			std::array{FindPackedColumn(world, request, "x"), FindPackedColumn(world, request, "z"),
				FindPackedColumn(world, request, "colour")},
			ReadFrame(request));
		if (plot && plot->DrawsSameAs(*next))
			return finished;
		plot = next;
		drawing = std::async(std::launch::async, [next] { return next->Draw(); });
		return request.Get("wait").IsTruthy() ? TakePicture(realm) : finished;
	}

private:
	static PackedPlot::Frame ReadFrame(const ScriptValue& request)
	{
		constexpr std::uint32_t MaxSide = 4096;
		constexpr std::uint32_t MaxDot = 8;
		const auto [x0, z0, x1, z1] = ReadPackedBox(request);
		PackedPlot::Frame frame{x0, z0, x1, z1, FromScript<std::uint32_t>(request.Get("width"), "width"),
			FromScript<std::uint32_t>(request.Get("height"), "height"),
			FromScript<std::optional<std::uint32_t>>(request.Get("dot"), "dot").value_or(1),
			FromScript<std::vector<std::uint32_t>>(request.Get("colours"), "colours")};
		if (std::min({frame.width, frame.height, frame.dot}) < 1 || std::max(frame.width, frame.height) > MaxSide ||
			frame.dot > MaxDot)
			throw Error("a plot has 1 to {} pixels a side, and its dots 1 to {}", MaxSide, MaxDot);
		return frame;
	}

	ScriptValue TakePicture(Realm& realm)
	{
		const PackedPlot::Frame& frame = plot->GetFrame();
		ScriptValue picture = realm.NewObject();
		picture.Define("pixels", NewTypedArray(realm, drawing.get()));
		picture.Define("width", ToScript(realm, frame.width));
		picture.Define("height", ToScript(realm, frame.height));
		picture.Define("box", ToScript(realm, std::vector{frame.x0, frame.z0, frame.x1, frame.z1}));
		return picture;
	}

	std::shared_ptr<const PackedPlot> plot;
	std::future<std::vector<std::uint8_t>> drawing;
};

std::vector<EntityId> FindPackedInBox(World& world, const ScriptValue& request, const std::vector<PackedField>& fields)
{
	const PackedField x = FindPackedColumn(world, request, "x");
	const PackedField z = FindPackedColumn(world, request, "z");
	const std::array<double, 4> box = ReadPackedBox(request);
	std::vector<EntityId> found;
	std::array<float, PageRows> places{};
	for (const std::size_t page : x.pool->ListPages())
	{
		RowMask rows = x.pool->RowsOf(page) & z.pool->RowsOf(page);
		for (const PackedField& field : fields)
			rows = rows & field.pool->RowsOf(page);
		if (rows.IsEmpty())
			continue;
		// Most pages lie wholly outside the box, so first test all their x values in one vectorised pass. The margin
		// covers the rounding to floats.
		ReadColumn(*x.column, x.pool->ReadPage(page), places);
		const auto low = static_cast<float>(box[0] - std::abs(box[0]) / 1e6);
		const auto high = static_cast<float>(box[2] + std::abs(box[2]) / 1e6);
		int near = 0;
		for (const float place : places)
			near += (place >= low) & (place <= high);
		if (near > 0)
			rows.ForEach([&](std::uint32_t row) {
				const double atZ = z.column->Read(z.pool->ReadPage(page), row);
				if (atZ < box[1] || atZ > box[3])
					return;
				if (const double atX = x.column->Read(x.pool->ReadPage(page), row); atX >= box[0] && atX <= box[2])
					found.push_back(static_cast<EntityId>(page * PageRows + row));
			});
	}
	return found;
}

template<class Element>
ScriptValue ReadPackedArray(Realm& realm, World& world, const PackedField& field, const std::vector<EntityId>& entities)
{
	std::vector<Element> values;
	for (const EntityId entity : entities)
		values.push_back(static_cast<Element>(field.Read(world.GetEntities().GetPacked(), entity)));
	return NewTypedArray(realm, values);
}

} // namespace

const char* const PackedViewTypes = R"(
/** `x` and `z` name packed fields, as "Type.field". `box` is x0, z0, x1, z1, in their units. */
interface PackedArea
{
	x: string;
	z: string;
	box: number[];
}

interface PlotRequest extends PackedArea
{
	/** The field whose value picks an entity's colour. */
	colour: string;
	/** 0xAABBGGRR for each value of that field. */
	colours: number[];
	width: number;
	height: number;
	/** The side of a dot in pixels, from 1 to 8. */
	dot?: number;
	/** Waits for the picture that this call starts. */
	wait?: boolean;
}

interface PlotPicture
{
	/** RGBA, in rows by rising z. */
	pixels: Uint8Array;
	width: number;
	height: number;
	box: number[];
}

type PackedSurvey<Name extends string> = Record<Name | "entity", Int32Array | Uint32Array | Float32Array>;
)";

void DefinePackedView(Realm& realm, const ScriptValue& api, const ViewedWorld& viewed)
{
	DefineApi(realm, api, "PlotPacked",
		{"(request: PlotRequest): PlotPicture | null",
			"A picture with a dot for each packed entity. It is drawn on another thread, so the result is `null` while "
			"there is no new picture."},
		[&realm, &viewed, plotter = std::make_shared<Plotter>()](
			const ScriptValue& request) { return plotter->Plot(realm, viewed.Require(), request); });
	DefineApi(realm, api, "SurveyPacked",
		{"<Name extends string = never>(request: PackedArea & { reads?: Record<Name, string> }): PackedSurvey<Name>",
			"The ids of the packed entities in the box, and an array for each field that `reads` names."},
		[&realm, &viewed](const ScriptValue& request) {
			World& world = viewed.Require();
			const std::vector<std::string> names =
				request.Get("reads").IsUndefined() ? std::vector<std::string>() : request.Get("reads").Keys();
			std::vector<PackedField> fields;
			for (const std::string& name : names)
				fields.push_back(PackedField::Find(world.GetComponentManager().GetRegistry(),
					FromScript<std::string>(request.Get("reads").Get(name), name)));
			const std::vector<EntityId> entities = FindPackedInBox(world, request, fields);
			ScriptValue arrays = realm.NewObject();
			arrays.Define("entity", NewTypedArray(realm, entities));
			for (std::size_t i = 0; i < names.size(); ++i)
			{
				const bool isUnsigned = fields[i].column && fields[i].column->type == ColumnType::Uint32;
				const auto read = isUnsigned ? &ReadPackedArray<std::uint32_t>
					: fields[i].IsWhole()    ? &ReadPackedArray<std::int32_t>
											 : &ReadPackedArray<float>;
				arrays.Define(names[i], read(realm, world, fields[i], entities));
			}
			return arrays;
		});
}

} // namespace maniple
