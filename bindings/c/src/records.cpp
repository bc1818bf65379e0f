#include "fights.hpp"

using namespace sandtable;
using namespace sandtable::c;

// What a host reads out of a fight: its status, its explanation, saves and captures.

st_result st_get_status(st_ai ai, st_status* status) {
    return Fights::with(ai.id, [&](Call& call, Fight& fight) {
        auto& lent = fight.lent;
        const ai::Forces& forces = fight.forces();
        forces.status(fight.work.soldiers, fight.work.squads);
        call.write(status, {sizeof *status, lend(fight.work.soldiers, lent.soldiers), countOf(lent.soldiers),
                            lend(fight.work.squads, lent.squads), countOf(lent.squads),
                            lend(forces.transfers(), lent.transfers), countOf(lent.transfers),
                            forces.nextSquadId().value});
    });
}

st_result st_explain(st_ai ai, const char** json) {
    return Fights::with(ai.id, [&](Call& call, Fight& fight) {
        if (call.needs(json, "json")) {
            fight.lent.json = explanationOf(fight.forces().snapshot(), fight.decisions, fight.rules);
            *json = fight.lent.json.c_str();
        }
    });
}

st_result st_save(st_ai ai, const void** bytes, uint64_t* count) {
    return Fights::with(ai.id, [&](Call& call, Fight& fight) {
        if (call.needs(bytes, "bytes") && call.needs(count, "count")) {
            call.take(fight.forces().save(fight.lent.save));
        }
        if (call.ok()) {
            *bytes = fight.lent.save.data();
            *count = fight.lent.save.size();
        }
    });
}

st_result st_load(st_ai ai, const void* bytes, uint64_t count, const st_soldier_def* soldiers,
                  uint32_t soldier_count) {
    return Fights::with(ai.id, [&](Call& call, Fight& fight) {
        std::map<ai::SoldierId, ai::SoldierDef> given;
        call.each(soldiers, soldier_count, [&](const st_soldier_def& soldier) {
            given[{soldier.id}] = soldierFrom(call, fight, soldier);
        });
        const auto rebind = [&](ai::SoldierDef& def) { def = given.contains(def.id) ? given[def.id] : def; };
        if (count > INT32_MAX) {
            call.fail(ST_RESULT_BAD_ARGUMENT, "no save is as large as 2 GB");
        }
        if (call.needs(bytes, "bytes")) {
            call.take(fight.forces().load({static_cast<const char*>(bytes), static_cast<std::size_t>(count)},
                                          rebind));
        }
    });
}

st_result st_start_capture(st_ai ai, const st_capture_def* def, st_write_fn write, void* user) {
    return Fights::with(ai.id, [&](Call& call, Fight& fight) {
        const st_capture_def given = call.read(def);
        const ai::CaptureDef capture{
            fromC(given.title), outlinesFrom(call, given.obstacles, given.obstacle_count), fight.teamNames};
        if (call.needs(write, "write")) {
            call.take(fight.forces().startCapture(
                [write, user](std::string_view bytes) {
                    return write(user, bytes.data(), bytes.size()) != 0;
                },
                capture));
        }
    });
}

st_result st_note_shot(st_ai ai, const st_shot* shot) {
    return withForces(ai, [&](Call& call, ai::Forces& forces) {
        const st_shot given = call.read(shot);
        if (!std::isfinite(length(fromC(given.end)) + given.damage)) {
            return ai::Status{"the shot has a number that is not finite"};
        }
        call.ok() ? forces.noteShot({{given.by}, fromC(given.end), {given.hit}, given.damage}) : void();
        return ai::Status{};
    });
}

st_result st_stop_capture(st_ai ai) {
    return withForces(ai, [](Call& /*call*/, ai::Forces& forces) { return forces.stopCapture(); });
}
