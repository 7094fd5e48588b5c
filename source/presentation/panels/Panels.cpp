#include "presentation/panels/Panels.h"

#include "simulation/commands/DeveloperCommands.h"

#include <imgui.h>
#include <imgui_stdlib.h>

namespace maniple
{

Panels::Panels(Canvas& target) : canvas(target)
{
	ImGui::CreateContext();
	ImGuiIO& io = ImGui::GetIO();
	io.IniFilename = nullptr;
	input = std::make_unique<PanelInput>(canvas.GetDisplay());
	unsigned char* pixels = nullptr;
	int width = 0;
	int height = 0;
	io.Fonts->GetTexDataAsRGBA32(&pixels, &width, &height);
	font = canvas.MakeImage(width, height, {pixels, static_cast<std::size_t>(4L * width * height)});
}

Panels::~Panels()
{
	input.reset();
	ImGui::DestroyContext();
}

bool Panels::HandleEvent(const SDL_Event& event)
{
	if (!open)
		return false;
	input->HandleEvent(event);
	const ImGuiIO& io = ImGui::GetIO();
	if (event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT)
		click = {event.button.x, event.button.y};
	if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEWHEEL)
		return io.WantCaptureMouse;
	const bool isFunctionKey = event.type == SDL_KEYDOWN && event.key.keysym.scancode >= SDL_SCANCODE_F1 &&
		event.key.keysym.scancode <= SDL_SCANCODE_F12;
	return (event.type == SDL_KEYDOWN || event.type == SDL_TEXTINPUT) && io.WantTextInput && !isFunctionKey;
}

void Panels::EndTick(World& world, const Profile& phases)
{
	constexpr std::size_t MaxLines = 200;
	if (open)
		monitor.EndTick(world.GetTick(), phases);
	for (const Event& event : world.GetEvents())
		if (const json::value text = event.type == ConsoleEvent ? ParseJson(event.json, {}) : json::value();
			text.is_string())
			consoleLines.emplace_back(text.get_string());
	while (consoleLines.size() > MaxLines)
		consoleLines.pop_front();
}

bool Panels::Draw(Session& session)
{
	if (!open)
	{
		input->ReleaseKeys();
		return false;
	}
	canvas.Highlight(inspector.selected);
	bool sent = false;
	const auto send = [&](Command command) {
		session.Send(std::move(command));
		sent = true;
	};
	World& world = session.GetMatch().GetWorld();
	input->BeginFrame();
	ImGui::NewFrame();
	if (const std::optional<SDL_Point> point = std::exchange(click, std::nullopt);
		point && !ImGui::GetIO().WantCaptureMouse)
		if (const EntityId picked = canvas.Pick(canvas.GetDisplay().ToUnits(point->x, point->y));
			picked != InvalidEntity)
			inspector.selected = picked;
	const ImVec2 screen = ImGui::GetIO().DisplaySize;
	ImGui::SetNextWindowPos({screen.x - 340, 0}, ImGuiCond_Once);
	ImGui::SetNextWindowSize({340, screen.y - 170}, ImGuiCond_Once);
	if (ImGui::Begin(fmt::format("Tick {}###Developer", world.GetTick()).c_str()) && ImGui::BeginTabBar("tabs"))
	{
		const std::array<std::pair<const char*, std::function<void()>>, 4> tabs{
			{{"Entity", [&] { inspector.ShowEntities(world, send); }},
				{"Template", [&] { inspector.ShowTemplate(world); }},
				{"Messages", [&] { monitor.ShowTrace(inspector.selected); }},
				{"Time", [&] {
					 ImGui::Text(
						 "Frame: %zu draw calls, %zu triangles", canvas.stats.drawCalls, canvas.stats.triangles);
					 monitor.ShowTimes();
				 }}}};
		for (const auto& [name, show] : tabs)
			if (ImGui::BeginTabItem(name))
			{
				show();
				ImGui::EndTabItem();
			}
		ImGui::EndTabBar();
	}
	ImGui::End();
	ImGui::SetNextWindowPos({screen.x - 340, screen.y - 170}, ImGuiCond_Once);
	ImGui::SetNextWindowSize({340, 170}, ImGuiCond_Once);
	if (ImGui::Begin("Console"))
		ShowConsole(send);
	ImGui::End();
	ImGui::Render();
	Render();
	input->EndFrame();
	return sent;
}

void Panels::ShowConsole(const std::function<void(Command)>& send)
{
	ImGui::BeginChild("lines", {0, -ImGui::GetFrameHeightWithSpacing()});
	for (const std::string& line : consoleLines)
		ImGui::TextWrapped("%s", line.c_str());
	if (ImGui::GetScrollY() >= ImGui::GetScrollMaxY())
		ImGui::SetScrollHereY(1);
	ImGui::EndChild();
	ImGui::SetNextItemWidth(-1);
	if (!ImGui::InputTextWithHint(
			"##code", "JavaScript, run in the next tick", &consoleInput, ImGuiInputTextFlags_EnterReturnsTrue))
		return;
	consoleLines.push_back("> " + consoleInput);
	send(MakeConsoleCommand(std::exchange(consoleInput, {})));
	ImGui::SetKeyboardFocusHere(-1);
}

void Panels::Render() const
{
	const ImDrawData& data = *ImGui::GetDrawData();
	const float toUnits = data.FramebufferScale.x / canvas.GetDisplay().GetScale();
	std::vector<float> vertices;
	std::vector<std::uint32_t> colours;
	for (int i = 0; i < data.CmdListsCount; ++i)
		for (const ImDrawList* list = data.CmdLists[i]; const ImDrawCmd& command : list->CmdBuffer)
		{
			vertices.clear();
			colours.clear();
			for (const ImDrawIdx index : std::span(list->IdxBuffer.Data + command.IdxOffset, command.ElemCount))
			{
				const ImDrawVert& corner = list->VtxBuffer[index];
				vertices.insert(
					vertices.end(), {corner.pos.x * toUnits, corner.pos.y * toUnits, corner.uv.x, corner.uv.y});
				colours.push_back(corner.col);
			}
			const ImVec4& clip = command.ClipRect;
			canvas.Clip({clip.x * toUnits, clip.y * toUnits, (clip.z - clip.x) * toUnits, (clip.w - clip.y) * toUnits});
			canvas.DrawTriangles(font, vertices, colours);
		}
	canvas.Unclip();
	canvas.Flush();
}

} // namespace maniple
