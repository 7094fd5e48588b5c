"""The build's checks of the order of folders, of who calls the operating system, and of who names a game."""

import subprocess

from harness import ROOT, Case


class Order(Case):
    def faults(self, files):
        for path, text in files.items():
            self.write(f"source/{path}", text)
        done = subprocess.run(["cmake", "-DSOURCE=source", "-DORDER=core,script,game,presentation", "-P", ROOT / "build/cmake/CheckOrder.cmake"],
                              cwd=self.folder, capture_output=True, text=True)
        faults = [line.split("/source/")[1] for line in done.stderr.splitlines() if ": error: " in line]
        self.assertEqual(done.returncode, 1 if faults else 0, done.stderr)
        return faults

    def test_a_folder_may_include_itself_those_before_it_and_its_library(self):
        self.assertEqual(self.faults({"script/a.cpp": '#include "core/a.h"\n#include "script/a.h"\n#include <js/Date.h>\n// #include "game/a.h"\n',
                                      "presentation/a.h": '#include "game/a.h"\n#include <SDL.h>\n'}), [])

    def test_each_way_of_including_a_later_folder_is_found_with_its_line(self):
        faults = self.faults({"core/deep/a.h": '// [a; b\n#include "game/a.h" // [\n # include <game/b.h>\n\n#include "../../game/c.h"\n#include "core/../game/d.h"'})
        self.assertEqual([fault.split(",")[0] for fault in faults],
                         [f"core/deep/a.h:{line}: error: core may not include game/{name}.h" for line, name in zip((2, 3, 5, 6), "abcd")])

    def test_a_library_stays_in_its_folder_and_each_folder_has_a_place(self):
        self.assertEqual([fault.split(";")[0] for fault in self.faults({"game/a.cpp": "#include <jsapi.h>\n#include <SDL2/SDL.h>\n", "new/a.h": ""})],
                         ["game/a.cpp:1: error: only script may include jsapi.h", "game/a.cpp:2: error: only presentation may include SDL2/SDL.h",
                          "new/a.h:1: error: new has no place in the order of folders"])

    def test_only_its_own_folder_includes_the_headers_of_the_operating_system(self):
        headers = ["unistd.h", "sys/socket.h", "windows.h", "csignal", "core/linux/Descriptors.h"]
        text = "".join(f"#include <{header}>\n" for header in headers) + '#include "fcntl.h"\n'
        self.assertEqual(self.faults({"core/linux/a.cpp": text, "game/beside.h": "",
                                      "game/a.cpp": '#include <string_view>\n#include <fmt/core.h>\n#include <zstd.h>\n#include "beside.h"\n'}), [])
        self.assertEqual([fault.split(";")[0] for fault in self.faults({"core/a.h": text, "game/a.cpp": text})],
                         [f"{file}:{line}: error: only core/linux may include {header}"
                          for file in ("core/a.h", "game/a.cpp") for line, header in enumerate(headers + ["fcntl.h"], 1)])


class Structure(Case):
    def check(self, script, files, status):
        for path, text in files.items():
            self.write(f"source/{path}", text)
        return self.call("cmake", "-DSOURCE=source", "-P", ROOT / f"build/cmake/{script}.cmake", status=status).stderr

    def test_sub_folders_may_depend_one_way_and_not_in_a_ring(self):
        self.check("CheckCycles", {"game/a/A.h": "", "game/b/B.h": '#include "game/a/A.h"', "game/c/C.h": '#include "../b/B.h"'}, 0)
        self.assertHas(self.check("CheckCycles", {"game/a/A.cpp": '#include "game/c/C.h"'}, 1), "game/a/ depends on itself",
                       "game/a/A.cpp includes game/c/C.h", "game/c/C.h includes game/b/B.h", "game/b/B.h includes game/a/A.h")

    def test_a_sub_folder_may_not_include_the_front_that_uses_it(self):
        self.check("CheckCycles", {"game/Front.h": "", "game/part/Part.h": "", "game/Front.cpp": '#include "game/part/Part.h"'}, 0)
        self.assertHas(self.check("CheckCycles", {"game/part/Part.cpp": '#include "game/Front.h"'}, 1), "game/part/ depends on itself")

    def test_only_a_module_and_the_list_of_modules_name_it(self):
        self.check("CheckModules", {"modules/mass/a.h": "// Legion", "modules/zeroad/a.js": "// 0 A.D.", "core/a.h": "// 0x10ad",
                                    "app/Modules.cpp": '#include "modules/mass/a.h"'}, 0)
        said = self.check("CheckModules", {"game/a.cpp": '\n#include "modules/mass/a.h"', "game/a.js": 'name === "0ad"', "modules/mass/b.h": "// 0 A.D."}, 1)
        self.assertHas(said, "game/a.cpp:2: error: only modules/mass", "game/a.js:1: error: only modules/zeroad", "mass/b.h:1: error: only modules/zeroad")
