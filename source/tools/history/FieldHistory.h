#pragma once

#include "simulation/runtime/WorldWatcher.h"
#include "tools/history/WatchedField.h"
#include "tools/inspection/ComponentState.h"

namespace maniple
{

/// One change of a watched field, and its cause.
struct FieldChange
{
	std::uint32_t tick = 0;
	std::string field;
	std::optional<std::string> before; ///< Empty if the field did not exist.
	std::optional<std::string> after; ///< Empty if the field no longer exists.

	/// "Attack.OnUpdate", or else what was running, such as "the system Move". Empty for the value at the start.
	std::string cause;
	EntityId entity = InvalidEntity; ///< The entity whose handler was running.
	std::string entityName;
	std::string method; ///< The method of the field's component that the handler called, if it did.
	SourcePosition calledAt;

	/// One line. Of long values it shows the part that differs.
	std::string ToString() const;
	json::object ToJson() const;
};

/// Finds what changes some fields, by reading them before and after each handler. Give it to the match as its watcher.
class FieldHistory final : public WorldWatcher, HandlerObserver, MethodObserver
{
public:
	explicit FieldHistory(std::vector<WatchedField> watched);

	/// Call it when the match is set up. Unless `mayReload`, it throws for a component type that the mods lack.
	void Start(bool mayReload);

	/// Returns the changes since the last call. Call it between ticks.
	std::vector<FieldChange> TakeChanges();

	/// Throws, with a hint at what does exist, if one of the fields has never existed.
	void RequireAllSeen() const;

private:
	enum class Kind
	{
		Section,
		Handler,
		Method
	};

	struct Frame
	{
		Kind kind = Kind::Section;
		std::string section;
		EntityId entity = InvalidEntity;
		const std::string* type = nullptr;
		const std::string* method = nullptr;
		std::vector<std::size_t>
			changes; ///< Indices of the changes whose `calledAt` is filled in when this frame ends.
	};

	struct Entry
	{
		WatchedField field;
		bool wasSeen = false;
		std::string absence;
	};

	void Opened(World& opened) override;
	void Closing(World& closing) noexcept override;
	void BeginSection(std::string_view name) override;
	void BeginCommand(const Command& command) override;
	void EndSection() override { Close(Kind::Section); }
	void AfterWave(std::span<const SystemRun> runs) override;
	void Enter(EntityId entity, const std::string& type, const std::string& method) override;
	void Leave() override { Close(Kind::Handler); }
	bool EnterMethod(EntityId entity, const std::string& type, const std::string& method) override;
	void LeaveMethod() override { Close(Kind::Method); }

	void Open(Frame frame);
	void Close(Kind kind);

	/// Reads the fields, and attributes each change to the innermost frame, or to the systems of `wave`.
	void Sample(std::span<const SystemRun> wave = {});
	void FindCause(FieldChange& change, const WatchedField& field, std::span<const SystemRun> wave);

	std::vector<Entry> entries;
	World* world = nullptr;
	bool hasStarted = false;
	bool isReloading = false; ///< The world is half built, so it must not be read.
	bool isSampling = false; ///< Reading a field can run methods, which must not open frames.
	std::vector<Frame> stack;
	std::vector<FieldChange> changes;
};

} // namespace maniple
