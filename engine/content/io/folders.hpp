#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace sandtable {

/// The folder that holds `assets` and `maps`: the installed one beside the program, or else the checkout.
std::filesystem::path dataFolder();
std::filesystem::path manualFolder();
/// Whether a file belongs to an installed Sandtable, and so is not the user's to change.
bool isInstalled(const std::filesystem::path& file);
/// Where the user's maps, replays and pictures go unless he says otherwise. It may not exist yet.
std::filesystem::path userFolder();
/// The folder for settings and autosaves.
std::filesystem::path configFolder();
/// The folder for what could be worked out again. It may not exist yet.
std::filesystem::path cacheFolder();

/// The way to a file from a folder, which need not exist. An empty folder is the working one.
std::filesystem::path pathFrom(const std::filesystem::path& folder, const std::filesystem::path& file);

/// Their names, in order.
std::vector<std::string> shippedMaps();
/// The word itself, unless it is no file and names a shipped map, as "farmhouse" or "maps/farmhouse.yaml"
/// does.
std::string mapNamed(const std::string& word);

} // namespace sandtable
