#pragma once

#include "presentation/audio/Audio.h"
#include "support/Assertions.h"

#include <cmath>
#include <cxxtest/TestSuite.h>
#include <numbers>

class TestSound : public CxxTest::TestSuite
{
	using Mixer = maniple::Mixer;

	/// A mono WAV file of 440 Hz, at half of the full amplitude.
	static std::string MakeWav(double seconds, std::uint32_t rate = 22050)
	{
		const auto count = static_cast<std::uint32_t>(seconds * rate);
		const auto bytes = [](std::uint32_t number, std::size_t size) {
			std::string written;
			for (; written.size() < size; number >>= 8)
				written += static_cast<char>(number);
			return written;
		};
		std::string file = "RIFF" + bytes(36 + 2 * count, 4) + "WAVEfmt " + bytes(16, 4) + bytes(1, 2) + bytes(1, 2) +
			bytes(rate, 4) + bytes(2 * rate, 4) + bytes(2, 2) + bytes(16, 2) + "data" + bytes(2 * count, 4);
		for (std::uint32_t i = 0; i < count; ++i)
			file += bytes(
				static_cast<std::uint32_t>(std::lround(16384 * std::sin(2 * std::numbers::pi * 440 * i / rate))), 2);
		return file;
	}

	static std::shared_ptr<maniple::SoundFile> Tone(double seconds)
	{
		return std::make_shared<maniple::SoundFile>(MakeWav(seconds));
	}

	struct Heard
	{
		double left = 0; ///< The amplitude of a sine wave of the same power.
		double right = 0;
		double hertz = 0;
	};

	static Heard Listen(Mixer& mixer, double seconds)
	{
		const auto frames = static_cast<std::size_t>(seconds * Mixer::Rate);
		std::vector<float> out(2 * frames);
		mixer.Render(out);
		Heard heard;
		for (std::size_t i = 0; i < out.size(); i += 2)
		{
			heard.left += out[i] * out[i];
			heard.right += out[i + 1] * out[i + 1];
			heard.hertz += i > 0 && out[i - 2] < 0 && out[i] >= 0 ? 1 / seconds : 0;
		}
		const auto amplitude = [&](double sum) { return std::sqrt(2 * sum / static_cast<double>(frames)); };
		return {amplitude(heard.left), amplitude(heard.right), heard.hertz};
	}

	/// After the change that was just made has settled.
	static Heard ListenSteadily(Mixer& mixer)
	{
		Listen(mixer, 0.05);
		return Listen(mixer, 0.1);
	}

public:
	void test_a_sound_is_heard_as_recorded_and_ends_on_time()
	{
		Mixer mixer;
		const maniple::SoundId id = mixer.Play(Tone(0.5), {});
		const Heard heard = Listen(mixer, 0.48);
		TS_ASSERT_DELTA(heard.left, 0.5, 0.02);
		TS_ASSERT_DELTA(heard.right, 0.5, 0.02);
		TS_ASSERT_DELTA(heard.hertz, 440, 5);
		TS_ASSERT(mixer.IsPlaying(id));
		TS_ASSERT_LESS_THAN(ListenSteadily(mixer).left, 0.001);
		TS_ASSERT(!mixer.IsPlaying(id));
	}

	void test_pitch_changes_the_note_and_the_length_of_one_sound()
	{
		for (const float pitch : {0.5F, 2.F, Mixer::MaxPitch})
		{
			Mixer mixer;
			const maniple::SoundId id = mixer.Play(Tone(0.5 * pitch), {.pitch = pitch});
			TS_ASSERT_DELTA(Listen(mixer, 0.48).hertz, 440 * pitch, 3 + 4 * pitch);
			TS_ASSERT(mixer.IsPlaying(id));
			Listen(mixer, 0.04);
			TS_ASSERT(!mixer.IsPlaying(id));
		}
	}

	void test_a_loop_has_no_gap_and_goes_on_until_it_is_stopped_whether_or_not_it_is_streamed()
	{
		for (const double seconds : {0.1, 25.0})
		{
			Mixer mixer;
			const maniple::SoundId id = mixer.Play(Tone(seconds), {.pitch = 8, .loops = true});
			const Heard heard = Listen(mixer, 4);
			TS_ASSERT_DELTA(heard.hertz, 8 * 440, 1);
			TS_ASSERT_DELTA(heard.left, 0.5, 0.02);
			mixer.Stop(id);
			TS_ASSERT(!mixer.IsPlaying(id));
			TS_ASSERT_LESS_THAN(ListenSteadily(mixer).left, 0.001);
		}
	}

	void test_a_sound_fades_in_to_another_volume_and_out()
	{
		Mixer mixer;
		const maniple::SoundId id = mixer.Play(Tone(0.5), {.loops = true}, 1);
		Listen(mixer, 0.45);
		TS_ASSERT_DELTA(Listen(mixer, 0.1).left, 0.25, 0.02);
		mixer.Fade(id, 0.2F, 0.5F);
		Listen(mixer, 0.5);
		TS_ASSERT_DELTA(Listen(mixer, 0.1).left, 0.1, 0.01);
		mixer.Stop(id, 1);
		Listen(mixer, 0.45);
		TS_ASSERT_DELTA(Listen(mixer, 0.1).left, 0.05, 0.01);
		TS_ASSERT(mixer.IsPlaying(id));
		Listen(mixer, 0.5);
		TS_ASSERT(!mixer.IsPlaying(id));
	}

	void test_a_paused_sound_keeps_its_place()
	{
		Mixer mixer;
		const maniple::SoundId id = mixer.Play(Tone(0.4), {});
		Listen(mixer, 0.1);
		mixer.Change(id, [](maniple::SoundSettings& settings) { settings.isPaused = true; });
		Listen(mixer, 1);
		TS_ASSERT_LESS_THAN(ListenSteadily(mixer).left, 0.001);
		mixer.Change(id, [](maniple::SoundSettings& settings) { settings.isPaused = false; });
		TS_ASSERT_DELTA(ListenSteadily(mixer).left, 0.5, 0.02);
	}

	void test_a_groups_volume_applies_at_once_and_to_that_group_alone()
	{
		Mixer mixer;
		mixer.Play(Tone(1), {.group = maniple::SoundGroup::Voice});
		mixer.SetGroupVolume(maniple::SoundGroup::Effects, 0);
		mixer.SetGroupVolume(maniple::SoundGroup::Music, 0);
		TS_ASSERT_DELTA(ListenSteadily(mixer).left, 0.5, 0.02);
		mixer.SetGroupVolume(maniple::SoundGroup::Voice, 0.5F);
		TS_ASSERT_DELTA(ListenSteadily(mixer).left, 0.25, 0.02);
	}

	void test_a_placed_sound_comes_from_its_side_of_the_listener_and_dies_away_with_distance()
	{
		Mixer mixer;
		const maniple::SoundId id = mixer.Play(Tone(0.5), {.loops = true, .position = maniple::SoundPoint{0, 0, 60}});
		mixer.SetListener({0, 0, 0}, {0, 0, 1});
		const Heard onRight = ListenSteadily(mixer);
		TS_ASSERT_LESS_THAN(3 * onRight.left, onRight.right);
		mixer.SetListener({0, 0, 0}, {0, 0, -1});
		TS_ASSERT_DELTA(ListenSteadily(mixer).left, onRight.right, 0.01);
		mixer.SetListener({0, 0, 59}, {0, 0, 1});
		const Heard beside = ListenSteadily(mixer);
		TS_ASSERT_LESS_THAN(0.2, beside.left);
		TS_ASSERT_DELTA(beside.left, beside.right, 0.05);
		mixer.Change(id, [](maniple::SoundSettings& settings) { settings.position = {0, 0, 260}; });
		TS_ASSERT_LESS_THAN(ListenSteadily(mixer).right, 0.001);
	}

	void test_many_loud_sounds_together_are_turned_down_to_what_the_device_can_play()
	{
		Mixer mixer;
		for (int i = 0; i < 10; ++i)
			mixer.Play(Tone(0.3), {});
		TS_ASSERT_DELTA(ListenSteadily(mixer).left, 0.8, 0.25);
	}

	void test_when_too_many_play_the_quietest_effect_gives_way()
	{
		Mixer mixer;
		const auto tone = Tone(0.1);
		const maniple::SoundId music = mixer.Play(tone, {.volume = 0.1F, .group = maniple::SoundGroup::Music});
		const maniple::SoundId quiet = mixer.Play(tone, {.volume = 0.2F});
		for (std::size_t i = 2; i < Mixer::MaxPlaying; ++i)
			mixer.Play(tone, {.volume = 0.5F});
		TS_ASSERT(mixer.IsPlaying(mixer.Play(tone, {})));
		TS_ASSERT(!mixer.IsPlaying(mixer.Play(tone, {.volume = 0.3F})));
		TS_ASSERT(mixer.IsPlaying(music));
		TS_ASSERT(!mixer.IsPlaying(quiet));
	}

	void test_a_file_that_cannot_be_played_is_refused_with_the_cause()
	{
		ASSERT_ERROR_CONTAINS(maniple::SoundFile("junk"), "no whole WAV, Ogg, FLAC or MP3 file");
		ASSERT_ERROR_CONTAINS(maniple::SoundFile(MakeWav(0)), "holds no sound");
		ASSERT_ERROR_CONTAINS(maniple::SoundFile(MakeWav(0.001, 1'000'000)), "must have 1000 to 192000");
	}

	void test_a_reload_ends_the_old_loops_but_not_the_music_which_restarts_only_if_its_file_changes()
	{
		SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
		const maniple::FileSystem files =
			maniple::FileSystem(std::vector<maniple::Mod>()).With({{"a.wav", MakeWav(0.1)}});
		{
			maniple::Audio audio{maniple::Log()};
			audio.SetFiles(files);
			const maniple::SoundId music = audio.PlayMusic("a.wav");
			const maniple::SoundId old = audio.Play("a.wav", {.loops = true}, 0);
			const maniple::SoundId fresh = audio.Play("a.wav", {.loops = true}, 0);
			audio.SetFiles(files);
			audio.StopEndlessSounds(fresh);
			TS_ASSERT(!audio.mixer.IsPlaying(old));
			TS_ASSERT(audio.mixer.IsPlaying(fresh));
			TS_ASSERT_EQUALS(audio.PlayMusic("a.wav"), music);
			audio.SetFiles(files.With({{"a.wav", MakeWav(0.2)}}));
			TS_ASSERT(!audio.mixer.IsPlaying(music));
			TS_ASSERT(audio.mixer.IsPlaying(fresh + 1));
			audio.SetFiles(std::nullopt);
			TS_ASSERT(!audio.mixer.IsPlaying(fresh));
		}
		SDL_Quit();
	}
};
