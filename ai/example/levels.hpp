#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace example {

enum class Level : std::uint8_t {
    Field, ///< Both sides advance.
    House, ///< Red waits in the back rooms. The game says nothing of rooms or doors: the library finds them.
};

inline std::vector<std::string> field() {
    return {"################################################################",
            "#                                                              #",
            "#            o         ####           o               ##       #",
            "#            o     o           o      o      o        ##       #",
            "# B                o           o             o                 #",
            "#        o               o          o              o           #",
            "# B      o     o         o          o    o         o         R #",
            "#              o     o         o         o     o               #",
            "# B                  o         o               o             R #",
            "#          o             o          o                 o        #",
            "# B        o      o      o          o      o          o      R #",
            "#                 o            o           o                   #",
            "# B     o             o        o      o          o           R #",
            "#       o     o       o               o          o             #",
            "# B           o            o                o            o   R #",
            "#                  o       o      o         o            o     #",
            "#      ##          o              o     ####                   #",
            "#                                                              #",
            "################################################################"};
}

inline std::vector<std::string> house() {
    return {"##########################################", "#                                        #",
            "#             ########################## #", "#        o    #       #       #        # #",
            "# B                   #   o   #    o R # #", "#             #       #                # #",
            "# B     o     #       #       #        # #", "#             #   o           #        # #",
            "# B           #       #       #      R # #", "#             #### ####### ####### ##### #",
            "# B      o    #       #       #        # #", "#             #       #       #        # #",
            "# B           #  o            #   o    # #", "#       o     #       #                # #",
            "# B           #       #  o    #      R # #", "#             ########################## #",
            "#                                        #", "##########################################"};
}

} // namespace example
