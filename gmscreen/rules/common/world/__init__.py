"""One world: each person is one record, and is somewhere. Import from the module that is named beside each thing.

**Where someone is.** `who.place` is None at the base, a location's id, a team's id for a team that is somewhere of
its own, or `NOWHERE`. Compare places, never teams: `who.place == other.place`, `who.at_base`, `who.nowhere`. `who.team`
only says which team a survivor is in. An item's `holder` is a person, a location, or None for the base's stock, and the
functions of `stock.items` take any of the three.

- `people.party`: `require_together(game, who, other)` before help, treatment and handing over. `require_attack`
  includes it. `party`, `npcs`, `foes` and `people_at(game, place)` list those in play.
- `world.places`: `Location` (`miles`, `visits`, `last_visit`, `known`, `notes`), which a core may subclass and then
  make with a `location` command of its own. `Where` is an argument that names a place, and `place_called` reads it.
  `place_name`, `team_at`, `survivors_at`, `visit`, and `move_to(game, people, place)`, which emits `Moved`.
- `world.trips`: `away`, `go`, `home`, `take`, `drop`, `send` and `clear`. A trip takes `Core.travel_time`. `arrive`
  puts a team at a location with no time passing, and `Arrived` is emitted. Removing a team brings it home.

**Who someone is.** `who.side` is `party`, `npc` or `foe`. `who.group` is a group's id. Players may read `known` and
`look`, while `notes` and `need` are the GM's. `player_name` is the player's name, and `player` is true with or without
one. Someone who waits where the party has not been is `hidden` and `unmet`, and is revealed when it arrives.

- `people.party.enlist(game, sheet)` adds anyone. If the name is that of someone on another side, the sheet becomes
  that same person, with their id, bonds and gear.
- `world.people`: `new_npc(game, name, place)` from `Core.new_npc`, `person_called(game, name)`,
  `change_side(game, who, side)`, which emits `SideChanged`, and `raise_dead(game, who, sheet)`.
- `gritty.npcs` has the commands `npc`, `stranger` and `member`, and `members(game, group)`.
- `Bond.person` is the id of the other person. `Bond.name` follows their name.

**The sheet.** `who.conditions` are the GM's tags (`world.conditions`: `add_condition`, `end_condition`, `time_left`).
`CheckOptions.edge`, and `edge_from` when given `who=`, weigh them. `world.fields`: `fields_of(game, who)`.

**Fights.** `game.one(Fight)` is the fight that has the table's attention. Those at other places are `OtherFight`
records. A command about someone brings their fight forward, as do `fight switch` and `attend(game, place)` of
`fights.attention`, which also has `all_fights`, `fight_at` and `fight_place`.

- `fights.blows`: a core calls `blow_struck(game, who, target)` for each attack, hit or miss. It makes the fight's
  loud event unless `Core.prices_blows`, and breaks sleep. `reaching(game, who)` is how many of a group attack a target.
- `fights.foes_turn`: `foes attack` plays all the foes' turn. It calls `Core.foe_attack` once for each attacker.
"""
