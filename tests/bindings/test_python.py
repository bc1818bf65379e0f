"""The Python package, and through it each part of the C API."""

import gc
import math
import os
import subprocess

import pytest

import sandtable as st


class Floor(st.World):
    def __init__(self):
        super().__init__(st.Box(st.Vec2(0, 0), st.Vec2(60, 20)))
        self.sample([st.Vec3(2, 2, 0)], spacing=1)

    def ray(self, start, end, kind):
        return start.z / (start.z - end.z) if end.z < 0 <= start.z else 1.0


class Fight:
    """Two soldiers a side on a bare floor."""

    def __init__(self, soldier=None, **options):
        self.world, self.rules = Floor(), st.Rulebook()
        self.ai = st.Director(self.world, self.rules, **options)
        self.weapons = [self.rules.issue("rifle"), self.rules.issue("pistol")]
        self.bodies = {}
        for team, x in ((1, 5), (2, 55)):
            self.ai.add_squad(st.SquadDef(id=team, team=team, goal=st.Vec3(60 - x, 10, 0)))
            for number, y in ((team, 8), (team + 2, 12)):
                self.ai.add_soldier(st.SoldierDef(id=number, squad=team, **(soldier or {} if number == 1 else {})))
                self.bodies[number] = st.Body(st.Vec3(x, y, 0), weapon=self.weapons[0].weapon)

    def senses(self):
        return [st.Senses(number, body, self.weapons, mode=1, sightings=[
            st.Sighting(other, 2 - other % 2, theirs) for other, theirs in self.bodies.items()
            if (other - number) % 2 and math.dist(body.position, theirs.position) < 30
        ]) for number, body in self.bodies.items()]

    def run(self, seconds, damage=0):
        for _ in range(round(seconds * 10)):
            senses = self.senses()
            for own, intent in zip(senses, self.ai.step(0.1, senses)):
                body = own.body
                body.position = st.Vec3(body.position.x + intent.move.x * 0.3, body.position.y + intent.move.y * 0.3, 0)
                body.facing, body.stance, body.weapon = intent.heading, intent.stance, intent.weapon or body.weapon
                if intent.trigger and own.sightings:
                    own.sightings[0].body.health = max(own.sightings[0].body.health - damage, 0)
            for number in [number for number, body in self.bodies.items() if body.health <= 0]:
                self.ai.remove_soldier(number)
                del self.bodies[number]

    def mind(self, number):
        return next(each for each in self.ai.explain()["soldiers"] if each["id"] == number)


def test_a_fight_is_fought_to_its_end_and_its_capture_opens(tmp_path):
    fight = Fight(teams=[st.TeamDef(1, "green"), st.TeamDef(2, "gold")])
    with fight.ai.capture(tmp_path / "a.capture", "From Python"):
        fight.run(60, damage=10)
    assert len({number % 2 for number in fight.bodies}) < 2
    trace = subprocess.check_output([os.environ["SANDTABLE"], "replay", "trace", tmp_path / "a.capture"], text=True)
    assert '"team": "green"' in trace


def test_a_save_goes_on_as_the_fight_did():
    first, second = Fight(), Fight(seed=9)
    first.run(6)
    second.ai.load(first.ai.save())
    senses = first.senses()
    assert all(first.ai.step(0.1, senses) == second.ai.step(0.1, senses) for _ in range(20))
    with pytest.raises(st.Error, match="save"):
        second.ai.load(b"nonsense")


def test_an_exception_crosses_a_callback_and_the_fight_goes_on():
    fight = Fight()
    fight.world.ray = lambda start, end, kind: 1 / 0
    with pytest.raises(ZeroDivisionError) as raised:
        fight.run(10)
    assert raised.traceback[-1].name == "<lambda>"
    del fight.world.ray
    fight.run(2)
    assert fight.bodies[1].position.x > 6


def test_one_unsound_soldier_is_named_and_the_rest_go_on():
    fight = Fight()
    fight.run(2)
    fight.bodies[3].position = st.Vec3(math.nan, 0, 0)
    with pytest.raises(st.Error, match="soldier 3") as raised:
        fight.run(1)
    assert raised.value.outputs[0].move.x > 0


def test_wrong_types_and_closed_objects_raise():
    fight = Fight()
    with pytest.raises(TypeError, match="3 numbers"):
        fight.ai.order(1, (1, 2))
    with pytest.raises(st.Error, match="hoard"):
        fight.ai.add_squad(st.SquadDef(id=5, team=1, faction="hoard"))
    for call in (lambda: fight.ai.add_soldier(st.SoldierDef(id=2**40 + 7, squad=1)), lambda: fight.ai.halt(-1)):
        with pytest.raises(ValueError, match="from 0 to 4294967295"):
            call()
    with pytest.raises(st.Error, match="militia.*rifleman"):
        fight.rules.kit("milita")
    fight.ai.close()
    with pytest.raises(st.Error) as raised:
        fight.run(1)
    assert raised.value.result == st.Result.STALE_ID


def test_a_director_keeps_its_world_alive():
    fight = Fight()
    del fight.world, fight.rules
    gc.collect()
    fight.run(2)
    assert fight.bodies[1].position.x > 6


def test_a_rulebook_is_changed_written_and_read():
    rules = st.Rulebook()
    rules["aim.base"] = 2.5
    assert st.Rulebook(str(rules))["aim.base"] == 2.5
    assert rules.mode(rules.issue("rifle").weapon).magazine == rules.issue("rifle").rounds == 30
    assert rules.mode(rules.kit("horde").weapons[0].weapon).type == st.FireType.MELEE
    with pytest.raises(st.Error, match="2"):
        st.Rulebook("sandtable rulebook 1\n[nonsense]\n")


def test_orders_turn_a_squad_round():
    fight = Fight()
    fight.run(3)
    fight.ai.order(1, st.Vec3(2, 10, 0))
    fight.ai.change_squad(1, st.SquadChange(fire=st.FireDiscipline.HOLD))
    fight.run(5)
    assert fight.bodies[1].position.x < 7
    assert fight.ai.status().squads[0].holds_fire


def test_deferred_queries_keep_to_the_budget():
    fight = Fight(budget=st.Budget(5, 1, deferred=True))
    fight.world.ray = None
    counts = set()
    for _ in range(100):
        fight.run(0.1)
        queries = fight.ai.queries()
        counts.add(len(queries.rays))
        fight.ai.answer_rays(queries.rays)
        for query in queries.routes:
            fight.ai.answer_route(query, st.Route(corners=[query.start, query.end]))
    assert max(counts) == 5 and fight.bodies[1].position.x > 10


def test_a_selector_and_a_role_of_the_hosts_own():
    class Pistol(st.Selector):
        name = "pistol"

        def score(self, given):
            return [100.0 if option.weapon == given.weapons[1].weapon else 1.0 for option in given.options]

    class Lookout(st.CustomRole):
        name = "lookout"

        def post(self, given):
            return st.Post(st.Vec3(20, 2, 0))

    fight = Fight({"selector": "pistol", "role": "lookout"}, behaviours=[Pistol(), Lookout()])
    fight.run(12)
    assert math.dist(fight.bodies[1].position, (20, 2, 0)) < 2
    assert fight.bodies[1].weapon == fight.weapons[1].weapon


def test_an_action_and_a_manoeuvre_of_the_hosts_own():
    class Pray(st.CustomAction):
        name, legs = "pray", True

        def decide(self, given):
            given.memory[0] += 1
            return st.Verdict(given.soldier == 1 and given.memory[0] > 3, "is devout")

        def step(self, given):
            return st.Controls(stance=st.Stance.CROUCH)

    class Huddle(st.CustomManoeuvre):
        name = "huddle"

        def bid(self, given):
            return st.Bid([st.Setting("whim", 50)] if given.squad == 2 else [])

        def lead(self, given):
            return st.Lead(posts=[st.Post(st.Vec3(50, 17, 0), soldier=each.id) for each in given.members])

    fight = Fight(behaviours=[Pray(), Huddle()])
    fight.run(6)
    assert fight.bodies[1].stance == st.Stance.CROUCH and "is devout" in str(fight.mind(1))
    assert math.dist(fight.bodies[2].position, (50, 17, 0)) < 2.5


def test_a_commander_gives_orders():
    commander = st.Commander(Floor())
    commander.add_squad(st.SquadDef(id=1, team=1))
    commander.add_soldier(st.SoldierDef(id=1, squad=1))
    report = st.Report(1, st.Body(st.Vec3(10, 10, 0)), [st.Belief(2, 2, st.Vec3(40, 10, 0), in_view=True)], has_shot=True)
    orders = [commander.step(0.1, [report])[0] for _ in range(30)]
    assert orders[-1].watch.x > 0.9 and commander.status().squads[0].frontline
