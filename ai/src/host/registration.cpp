#include "host/registration.hpp"

#include "rulebook/overrides.hpp"
#include "rulebook/wording.hpp"

namespace sandtable::ai {
namespace {

/// Adds a name to those that are in use, unless it is empty or is taken.
Status addName(std::vector<std::string_view>& names, std::string_view name) {
    const auto same = [&](std::string_view other) {
        return behaviourNamed(other, Maker::Host) == behaviourNamed(name, Maker::Host);
    };
    if (name.empty() || std::any_of(names.begin(), names.end(), same)) {
        return {name.empty() ? "it has no name" : "the name " + cited(name) + " is taken"};
    }
    names.push_back(name);
    return {};
}

/// The last row for the legs and the last for the eyes take them whenever they can, so nothing below would
/// run.
Status checkPlace(std::span<const ActionInfo> stock, std::size_t before, ActionChannels channels) {
    for (const ActionChannels one :
         {ActionChannels{.legs = channels.legs}, ActionChannels{.eyes = channels.eyes}}) {
        const auto last = std::find_if(stock.rbegin(), stock.rend(),
                                       [&](const ActionInfo& row) { return row.channels.overlaps(one); });
        if (last != stock.rend() && before >= static_cast<std::size_t>(stock.rend() - last)) {
            return {"it would never run; put it before " + cited(last->name) + " or higher"};
        }
    }
    return {};
}

Status readActions(std::span<const ActionDef> defs, std::vector<Registry::HostAction>& actions) {
    const std::vector<ActionInfo> stock = stockActions();
    std::vector<std::string_view> stockNames(stock.size());
    std::ranges::transform(stock, stockNames.begin(), &ActionInfo::name);
    std::vector<std::string_view> names;
    actions.reserve(defs.size()); // The names point into it.
    for (const ActionDef& def : defs) {
        const std::string what = "action " + std::to_string(actions.size() + 1);
        const auto before = std::find(stockNames.begin(), stockNames.end(), def.before);
        if (def.action == nullptr || before == stockNames.end()) {
            return within(what, def.action == nullptr ? Status{"it is null"}
                                                      : unknownName("action", def.before, stockNames));
        }
        const ActionInfo info{std::string(def.action->name()), def.action->channels()};
        if (!info.channels.overlaps(info.channels)) {
            return within(what, {"it takes no channel"});
        }
        const auto row = static_cast<std::size_t>(before - stockNames.begin());
        if (const Status status = checkPlace(stock, row, info.channels); !status) {
            return within(what, status);
        }
        actions.push_back({def.action, info, behaviourNamed(info.name, Maker::Host), row});
        if (const Status status = addName(names, actions.back().info.name); !status) {
            return within(what, status);
        }
    }
    std::ranges::stable_sort(actions, {}, &Registry::HostAction::before);
    return {};
}

Status readManoeuvres(std::span<CustomManoeuvre* const> given,
                      std::vector<Registry::HostManoeuvre>& manoeuvres) {
    std::vector<std::string_view> names;
    manoeuvres.reserve(given.size()); // The names point into it.
    for (CustomManoeuvre* manoeuvre : given) {
        const std::string what = "manoeuvre " + std::to_string(manoeuvres.size() + 1);
        if (manoeuvre == nullptr) {
            return within(what, {"it is null"});
        }
        const std::string name(manoeuvre->name());
        manoeuvres.push_back({manoeuvre, name, behaviourNamed(name, Maker::Host)});
        if (const Status status = addName(names, manoeuvres.back().name); !status) {
            return within(what, status);
        }
    }
    return {};
}

} // namespace

Status readRegistry(const Setup& setup, Registry& registry) {
    Registry read;
    Status status = readActions(setup.actions, read.actions);
    status = status ? readManoeuvres(setup.manoeuvres, read.manoeuvres) : status;
    if (status) {
        registry = std::move(read);
    }
    return status;
}

Status checkWeights(std::span<const ManoeuvreWeight> weights, const Registry& registry) {
    std::vector<std::string_view> names(stockManoeuvres().begin(), stockManoeuvres().end());
    for (const Registry::HostManoeuvre& entry : registry.manoeuvres) {
        names.push_back(entry.name);
    }
    for (const ManoeuvreWeight& each : weights) {
        if (std::find(names.begin(), names.end(), each.name) == names.end()) {
            return unknownName("manoeuvre", each.name, names);
        }
        if (std::ranges::count(weights, each.name, &ManoeuvreWeight::name) > 1) {
            return {"the manoeuvre " + cited(each.name) + " has two weights"};
        }
        if (Status status = checkRange(each.name, each.weight, 0, ManoeuvreWeight::highest); !status) {
            return status;
        }
    }
    return {};
}

Status checkFactions(std::span<const FactionDef> factions, const Registry& registry) {
    for (const FactionDef& faction : factions) {
        Status status = checkOverrides(faction.tuning);
        status = status ? checkWeights(faction.manoeuvres, registry) : status;
        if (!status) {
            return within("faction " + cited(faction.name), status);
        }
    }
    return {};
}

} // namespace sandtable::ai
