# Joins the files in web/ into the one page that `sandtable share` fills in. The modules become one script, so their
# top-level names must differ, and none may use another as it loads.
set(web ${PROJECT_SOURCE_DIR}/web)
file(GLOB modules CONFIGURE_DEPENDS ${web}/src/*.js)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${modules} ${web}/page.html ${web}/style.css)

set(script "")
foreach(module ${modules})
    file(READ ${module} text)
    string(REGEX REPLACE "\nimport [^;]*;" "" text "${text}")
    string(REPLACE "\nexport " "\n" text "${text}")
    string(APPEND script "${text}")
endforeach()
file(READ ${web}/style.css style)
file(READ ${web}/page.html page)
string(REPLACE "/* style */" "${style}" page "${page}")
string(REPLACE "/* script */" "${script}" page "${page}")
file(CONFIGURE OUTPUT generated/viewer.inc CONTENT "R\"page(@page@)page\"\n" @ONLY)
