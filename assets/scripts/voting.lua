-- The default voting selector, as a script. Copy it beside a map, change it, and name it there:
--   selector: my_voting.lua
-- docs/reference/selectors.md lists all that `score` is told.

-- The two timing rules. An empty or unsafe weapon overrides both.
min_interval = 3         -- seconds between switches
hold_while_firing = true -- no switch while firing a weapon that still has ammunition

-- Each feature of the situation votes for the properties that it wants in a weapon.
local ballots = {
  { "always",              { reach = 6, time_to_hit = -3, self_splash = -8 } },
  { "multiple_enemies",    { damage = 4 } },
  { "long_distance",       { precision = 2 } },
  { "medium_distance",     { dps = 1, precision = 1 } },
  { "short_distance",      { dps = 2 } },
  { "moving_forward",      { precision = 1 } },
  { "moving_backward",     { spread = 1 } },
  { "restricted_movement", { splash = 3 } },
  { "ambush",              { precision = 2 } },
  { "seek",                { damage = 1 } },
  { "fleeing",             { dps = 1 } },
}

-- Called for each mode of each weapon that is loaded, safe and within reach. The highest score wins.
-- Return a number, or a table of parts by property name, which the inspector shows one by one.
function score(weapon, situation, soldier)
  -- The ammunition that is left casts a vote of its own.
  local votes = { potential = weapon.supply }
  for _, ballot in ipairs(ballots) do
    if situation.features[ballot[1]] then
      for property, count in pairs(ballot[2]) do
        votes[property] = (votes[property] or 0) + count
      end
    end
  end

  -- Properties are scaled to 0..1 over all weapons, so that no one of them swamps the rest.
  local parts = {}
  for property, count in pairs(votes) do
    parts[property] = count * weapon.properties[property]
  end
  return parts
end
