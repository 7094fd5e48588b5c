#pragma once

#include "core/Platform.h"
#include "serialization/Bytes.h"
#include "serialization/Compression.h"
#include "support/Property.h"

class TestCompression : public CxxTest::TestSuite
{
public:
	void test_any_bytes_come_back_however_well_they_pack()
	{
		maniple::test::CheckProperty(60, [](const std::string& piece, std::uint16_t copies) {
			std::string bytes;
			while (copies-- > 0)
				bytes += piece;
			RC_ASSERT(maniple::Decompress(maniple::Compress(bytes)) == bytes);
		});
	}

	void test_a_cut_or_lengthened_frame_is_refused()
	{
		const std::string frame = maniple::Compress(std::string(1'000'000, 'a') + "tail");
		for (std::size_t size = 0; size < frame.size(); ++size)
			TS_ASSERT_THROWS(maniple::Decompress(frame.substr(0, size)), const maniple::DamagedData&);
		TS_ASSERT_THROWS(maniple::Decompress(frame + "x"), const maniple::DamagedData&);
	}

	void test_a_frame_that_overstates_its_size_is_given_no_room_for_that()
	{
		using namespace std::string_literals;
		const std::uint64_t before = maniple::platform::PeakResidentBytes();
		// It states 2 GiB less a byte, and holds one.
		TS_ASSERT_THROWS(
			maniple::Decompress("\x28\xB5\x2F\xFD\x80\0\xFF\xFF\xFF\x7F\x09\0\0z"s), const maniple::DamagedData&);
		TS_ASSERT_LESS_THAN(maniple::platform::PeakResidentBytes() - before, 1U << 28);
	}
};
