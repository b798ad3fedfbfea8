PRAGMA application_id = 1196249923;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE cover (
	core VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	head INTEGER NOT NULL, 
	top INTEGER NOT NULL, 
	PRIMARY KEY (core)
);
INSERT INTO "cover" VALUES('siege',60,57,58);
CREATE TABLE entry (
	number INTEGER NOT NULL, 
	kind VARCHAR NOT NULL, 
	typed VARCHAR NOT NULL, 
	line VARCHAR NOT NULL, 
	who VARCHAR NOT NULL, 
	real_time INTEGER NOT NULL, 
	day INTEGER NOT NULL, 
	time VARCHAR NOT NULL, 
	parts VARCHAR NOT NULL, 
	steps VARCHAR NOT NULL, 
	replaces BOOLEAN NOT NULL, 
	tags VARCHAR NOT NULL, 
	format INTEGER NOT NULL, 
	PRIMARY KEY (number)
);
INSERT INTO "entry" VALUES(1,'ruling','add Inès age=52 skills=crafting 446b5de4','add Inès age=52 skills=crafting 446b5de4','gm',1700000000,1,'06:00','[["\u0002person:1\u001fIn\u00e8s\u0003 joins: the leader.", "siege.setup", true, "", 1, 0]] 7234e2d4','[] 0d4cbb29',0,'day 1
rule public
person:1
rule siege
rule siege.setup
person:
person:1 
world
world:
world leader c7709d35',1);
INSERT INTO "entry" VALUES(2,'ruling','add Tomás age=24 relation=son traits=Brave,Clumsy skills=melee-weapons goal="find his girlfriend across the river" 0651671a','add Tomás age=24 relation=son traits=Brave,Clumsy skills=melee-weapons goal="find his girlfriend across the river" 0651671a','gm',1700000000,1,'06:00','[["\u0002person:2\u001fTom\u00e1s\u0003 joins: son.", "siege.setup", true, "", 1, 0]] e244cce0','[] 0d4cbb29',0,'day 1
rule public
person:2
rule siege
rule siege.setup
person:
person:2  8ee847ee',1);
INSERT INTO "entry" VALUES(3,'ruling','add Maud age=61 relation=friend traits=Compassionate,Erratic skills=first-aid goal="keep an old illness secret" d2b92737','add Maud age=61 relation=friend traits=Compassionate,Erratic skills=first-aid goal="keep an old illness secret" d2b92737','gm',1700000000,1,'06:00','[["\u0002person:3\u001fMaud\u0003 joins: friend.", "siege.setup", true, "", 1, 0]] c7678946','[] 0d4cbb29',0,'day 1
rule public
person:3
rule siege
rule siege.setup
person:
person:3  fe8a7dca',1);
INSERT INTO "entry" VALUES(4,'ruling','add Biscuit animal=dog e9f79808','add Biscuit animal=dog e9f79808','gm',1700000000,1,'06:00','[["\u0002person:4\u001fBiscuit\u0003 joins: a dog.", "siege.setup", true, "", 1, 0]] 26779f07','[] 0d4cbb29',0,'day 1
rule public
person:4
rule siege
rule siege.setup
person:
person:4  74d5dd77',1);
INSERT INTO "entry" VALUES(5,'ruling','neighbour Pruitt where="at the toll house" b0e690f3','neighbour Pruitt where="at the toll house" b0e690f3','gm',1700000000,1,'06:00','[["\u0002neighbour:5\u001fPruitt\u0003 lives at the toll house.", "siege.npcs", true, "", 1, 0]] 4004927f','[] 0d4cbb29',0,'day 1
rule public
neighbour:5
rule siege
rule siege.npcs
neighbour:
neighbour:5  a2f10478',1);
INSERT INTO "entry" VALUES(6,'ruling','weakness "scullery door" 8bc17e17','weakness "scullery door" 8bc17e17','gm',1700000000,1,'06:00','[["A weak point: scullery door.", "siege.security", true, "warn", 1, 0]] 479d5629','[] 0d4cbb29',0,'day 1
rule public
rule siege
rule siege.security
base
base:
base weaknesses 76b25e2e',1);
INSERT INTO "entry" VALUES(7,'ruling','weakness "towpath window" 4f401566','weakness "towpath window" 4f401566','gm',1700000000,1,'06:00','[["A weak point: towpath window.", "siege.security", true, "warn", 1, 0]] ac378867','[] 0d4cbb29',0,'day 1
rule public
rule siege
rule siege.security
base
base:
base weaknesses 76b25e2e',1);
INSERT INTO "entry" VALUES(8,'ruling','weakness "coal hatch" 6916e8e6','weakness "coal hatch" 6916e8e6','gm',1700000000,1,'06:00','[["A weak point: coal hatch.", "siege.security", true, "warn", 1, 0]] f0e6425d','[] 0d4cbb29',0,'day 1
rule public
rule siege
rule siege.security
base
base:
base weaknesses 76b25e2e',1);
INSERT INTO "entry" VALUES(9,'ruling','begin month=october latitude=52 setting=rural weather=Overcast vehicle="a rusty van" building="A lock-keeper''s cottage of brick and slate." grounds="A walled yard beside the canal." items=hatchet,backpack,leather-jacket dice=99 a4dad845','begin month=october latitude=52 setting=rural weather=Overcast vehicle="a rusty van" building="A lock-keeper''s cottage of brick and slate." grounds="A walled yard beside the canal." items=hatchet,backpack,leather-jacket dice=99 a4dad845','gm',1700000000,1,'06:00','[["A lock-keeper''s cottage of brick and slate. A walled yard beside the canal. Weak points: scullery door, towpath window and coal hatch.", "siege.setup", true, "", 1, 0], ["Gained 7 food, 7 water and 1 simple tools.", "siege.setup", true, "good", 1, 0], ["Gained 1 hatchet, 1 backpack and 1 leather jacket.", "siege.setup", true, "good", 1, 0], ["\u0002person:2\u001fTom\u00e1s\u0003: Brave and Clumsy, knows Melee Weapons; wants to find his girlfriend across the river.", "siege.npcs", false, "", 1, 0], ["\u0002person:3\u001fMaud\u0003: Compassionate and Erratic, knows First Aid; wants to keep an old illness secret.", "siege.npcs", false, "", 1, 0], ["Not yet found: \u0002place:23\u001fOld polytunnel\u0003. An untended garden, neglected in this month.", "siege.garden", false, "", 1, 0], ["The rivals are Paranoid Survivalists, under Carmen (Cruel). Their goal: Hold the water tower.", "siege.rivals", false, "", 1, 0], ["Day 1, in October: 2 major actions each.", "siege.daylight", true, "", 1, 0], ["The weather holds: Overcast.", "siege.weather", true, "", 1, 0]] daa06749','[["die", "the building", "", 3, 3, "screen"], ["die", "their looks", "", 16, 5, "screen"], ["die", "their looks", "", 16, 9, "screen"], ["die", "the garden", "", 3, 3, "screen"], ["die", "the rivals", "", 4, 3, "screen"], ["die", "their goal", "", 2, 1, "screen"], ["die", "a name", "", 38, 5, "screen"], ["die", "their leader", "", 4, 2, "screen"], ["die", "an incursion", "", 100, 99, "table"]] c2835327',0,'day 1
rule public
rule siege
rule siege.setup
person:2
rule siege.npcs
person:3
place:23
rule siege.garden
rule siege.rivals
rule siege.daylight
rule siege.weather
world
world:
world begun
world month
world latitude
world setting
world building
world grounds
world weather
world weather_until
world vehicle
world fuel
world setup
item:6
item:
item:6 
item:7
item:7 
item:8
item:8 
item:9
item:9 
item:10
item:10 
item:11
item:11 
person:
person:2 looks
person:3 looks
place:12
place:
place:12 
place:13
place:13 
place:14
place:14 
place:15
place:15 
place:16
place:16 
place:17
place:17 
place:18
place:18 
place:19
place:19 
place:20
place:20 
place:21
place:21 
place:22
place:22 
place:23 
group:24
group:
group:24 
page:25
page:
page:25  55f36193',1);
INSERT INTO "entry" VALUES(10,'ruling','tap Inès 0ee27739','tap Inès 0ee27739','gm',1700000000,1,'06:00','[["Gained 3.5 water.", "siege.infrastructure", true, "good", 1, 0], ["\u0002person:1\u001fIn\u00e8s\u0003, drawing water: 1 PE, 50 \u2192 49.", "siege.energy", true, "", 1, 0]] e0a67ab9','[] 0d4cbb29',0,'day 1
rule public
rule siege
rule siege.infrastructure
person:1
rule siege.energy
routine
routine:
routine marks
item:7
item:
item:7 count
person:
person:1 pe
person:1 today.minors
person:1 today 26ef6aaa',1);
INSERT INTO "entry" VALUES(11,'ruling','equip Inès leather-jacket 43d0c078','equip Inès leather-jacket 43d0c078','gm',1700000000,1,'06:00','[["\u0002person:1\u001fIn\u00e8s\u0003 wears the Leather Jacket.", "siege.armor", true, "", 1, 0], ["\u0002person:1\u001fIn\u00e8s\u0003, takes up the Leather Jacket: 1 PE, 49 \u2192 48.", "siege.energy", true, "", 1, 0]] ab3b919e','[] 0d4cbb29',0,'day 1
rule public
person:1
rule siege
rule siege.armor
rule siege.energy
item:26
item:
item:26 
item:11
item:11 
person:
person:1 pe
person:1 body
person:1 today.minors
person:1 today d48c3982',1);
INSERT INTO "entry" VALUES(12,'ruling','reinforce "towpath window" by=Inès 6f91e51f','reinforce "towpath window" by=Inès 6f91e51f','gm',1700000000,1,'12:30','[["The furniture serves for wood, this once.", "siege.security", true, "", 1, 0], ["Boarded up: towpath window.", "siege.security", true, "", 1, 0], ["Security 15 \u2192 25 (+10): vulnerable.", "siege.security", false, "good", 1, 0], ["\u0002person:1\u001fIn\u00e8s\u0003 is now practicing Shelter Building: 1 of 3.", "siege.skills", true, "", 1, 0], ["\u0002person:1\u001fIn\u00e8s\u0003, boarding up: 12 (10, age +2) PE, 48 \u2192 36.", "siege.energy", true, "", 1, 0], ["It is 12:30. Major actions left: \u0002person:1\u001fIn\u00e8s\u0003 1.", "siege.daylight", true, "", 1, 23400]] abb4a38c','[] 0d4cbb29',0,'day 1
rule public
rule siege
rule siege.security
person:1
rule siege.skills
rule siege.energy
rule siege.daylight
base
base:
base security
base weaknesses
base furniture_used
person:
person:1 pe
person:1 skills.shelter-building
person:1 skills
person:1 today.majors
person:1 today
clock
clock:
clock now 785d88ff',1);
INSERT INTO "entry" VALUES(13,'ruling','scavenge Tomás "Tractor shed" with=Maud quiet dice=99 e64f8c04','scavenge Tomás "Tractor shed" with=Maud quiet dice=99 e64f8c04','gm',1700000000,1,'12:30','[["\u0002person:2\u001fTom\u00e1s\u0003 and \u0002person:3\u001fMaud\u0003 to \u0002place:14\u001fTractor shed\u0003, quietly.", "siege.travel", true, "", 1, 23400], ["Encounter chance 15 (quiet 15): nothing.", "siege.travel", false, "", 1, 23400], ["\u0002place:14\u001fTractor shed\u0003, untouched: 19 common, 12 common, 13 common and 46 common.", "siege.loot", false, "", 1, 23400], ["Gained 1 nails, 2 simple tools and 4 scrap wood.", "siege.loot", true, "good", 1, 23400], ["\u0002person:2\u001fTom\u00e1s\u0003, scavenging: 15 (10, quietly +5) PE, 50 \u2192 35.", "siege.energy", true, "", 1, 23400], ["\u0002person:3\u001fMaud\u0003, scavenging: 17 (10, quietly +5, age +2) PE, 50 \u2192 33.", "siege.energy", true, "", 1, 23400], ["It is 12:30. Major actions left: \u0002person:2\u001fTom\u00e1s\u0003 1 and \u0002person:3\u001fMaud\u0003 1.", "siege.daylight", true, "", 1, 23400]] eb3c5d67','[["die", "an encounter, on 15 or less", "", 100, 99, "table"], ["die", "the rarity of a find", "", 100, 19, "screen"], ["die", "the find", "", 4, 2, "screen"], ["die", "the rarity of a find", "", 100, 12, "screen"], ["die", "the find", "", 4, 4, "screen"], ["die", "the rarity of a find", "", 100, 13, "screen"], ["die", "the find", "", 4, 1, "screen"], ["die", "how much scrap-wood", "", 3, 3, "screen"], ["die", "the rarity of a find", "", 100, 46, "screen"], ["die", "the find", "", 4, 4, "screen"], ["die", "a keepsake", "", 100, 82, "screen"]] e49ced8b',0,'day 1
rule public
person:2
person:3
place:14
rule siege
rule siege.travel
rule siege.loot
rule siege.energy
rule siege.daylight
place:
place:14 state
place:14 visits
world
world:
world pace
item:27
item:
item:27 
item:8
item:8 count
item:28
item:28 
person:
person:2 pe
person:2 today.majors
person:2 today
person:3 pe
person:3 today.majors
person:3 today bb07af9c',1);
INSERT INTO "entry" VALUES(14,'ruling','reinforce "coal hatch" by=Maud force edfc15b3','reinforce "coal hatch" by=Maud force edfc15b3','gm',1700000000,1,'12:30','[["Boarded up: coal hatch.", "siege.security", true, "", 1, 23400], ["Security 25 \u2192 35 (+10): reinforced.", "siege.security", false, "good", 1, 23400], ["Forced: requirements and costs waived.", "table.force", false, "", 1, 23400]] 02181cbc','[] 0d4cbb29',0,'day 1
rule public
rule siege
rule siege.security
rule table
rule table.force
base
base:
base security
base weaknesses 690dcd8e',1);
INSERT INTO "entry" VALUES(15,'ruling','siege dice=3,90 4dd89c78','siege dice=3,90 4dd89c78','gm',1700000000,1,'19:00','[["The horde comes. The base is reinforced.", "siege.horde", true, "", 1, 46800], ["Horde 7 (baseline 7).", "siege.horde", false, "", 1, 46800], ["7 attack the building.", "siege.breach", false, "", 1, 46800], ["7 against reinforced (35): 15%, rolled 90.", "siege.breach", false, "", 1, 46800], ["The building holds.", "siege.breach", true, "good", 1, 46800], ["Badge: First Siege Survived.", "siege.badges", true, "good", 1, 46800]] 2843278d','[["die", "the baseline, 5 to 10", "", 6, 3, "table"], ["die", "a breach, on 15 or less", "", 100, 90, "table"]] 45299319',0,'day 1
rule public
rule siege
rule siege.horde
rule siege.breach
rule siege.badges
clock
clock:
clock now
routine
routine:
routine marks
siege
siege:
siege day
siege baseline
siege horde
siege settled_chance
siege security_before
siege largest
meters
meters:
meters since_siege
night:29
night:
night:29 
page:25
page:
page:25 lines
world
world:
world badges 027f5086',1);
INSERT INTO "entry" VALUES(16,'ruling','dawn dice=90,99,99,99 e11afba3','dawn dice=90,99,99,99 e11afba3','gm',1700000000,2,'06:00','[["Rations for 4 mouths: 3.5 food of 7 and 3.5 water of 10.5.", "siege.rations", true, "", 1, 86400], ["Sustained: \u0002person:1\u001fIn\u00e8s\u0003, \u0002person:2\u001fTom\u00e1s\u0003, \u0002person:3\u001fMaud\u0003 and \u0002person:4\u001fBiscuit\u0003.", "siege.rations", true, "", 1, 86400], ["Sanitation 60 \u2192 54 (3 humans -6): moderate.", "siege.sanitation", false, "warn", 1, 86400], ["\u0002person:1\u001fIn\u00e8s\u0003: PE 36 \u2192 66 (a night''s rest +30).", "siege.energy", true, "good", 1, 86400], ["\u0002person:2\u001fTom\u00e1s\u0003: PE 35 \u2192 65 (a night''s rest +30).", "siege.energy", true, "good", 1, 86400], ["\u0002person:3\u001fMaud\u0003: PE 33 \u2192 63 (a night''s rest +30).", "siege.energy", true, "good", 1, 86400], ["\u0002person:4\u001fBiscuit\u0003: PE 50 \u2192 80 (a night''s rest +30).", "siege.energy", true, "good", 1, 86400], ["\u0002person:4\u001fBiscuit\u0003: stress 10 \u2192 5 (a quiet night).", "siege.stress", true, "good", 1, 86400], ["Day 2.", "siege.daylight", true, "", 1, 86400], ["Badge: Day 1 Survivor.", "siege.badges", true, "good", 1, 86400], ["Weather: Windy.", "siege.weather", true, "", 1, 86400], ["The perimeter: 99.", "siege.perimeter-aftermath", false, "", 1, 86400], ["The perimeter is battered, but the morning is quiet.", "siege.perimeter-aftermath", true, "good", 1, 86400], ["A quiet day.", "siege.events", true, "", 1, 86400], ["11h pass: it is Day 2 06:00.", "table.clock", true, "", 1, 86400]] 135bddb6','[["die", "food spoils", "", 100, 90, "table"], ["die", "the weather", "", 10, 10, "screen"], ["die", "the perimeter", "", 100, 99, "table"], ["die", "the world changes", "", 100, 99, "table"], ["die", "a companion''s scene", "", 100, 99, "table"], ["die", "an incursion", "", 100, 18, "screen"]] f3008c8f',0,'day 2
rule public
rule siege
rule siege.rations
person:1
person:2
person:3
person:4
rule siege.sanitation
rule siege.energy
rule siege.stress
rule siege.daylight
rule siege.badges
rule siege.weather
rule siege.perimeter-aftermath
rule siege.events
rule table
rule table.clock
clock
clock:
clock now
clock dawn_at
routine
routine:
routine marks
routine attacked
day-end:30
day-end:
day-end:30 
world
world:
world weather
world weather_until
world quiet_days
world sanitation
world badges
item:6
item:
item:6 count
item:7
item:7 count
person:
person:1 pe
person:1 nourishment
person:1 today.majors
person:1 today
person:1 today.minors
person:1 rested_on
person:2 pe
person:2 nourishment
person:2 today.majors
person:2 today
person:2 rested_on
person:3 pe
person:3 nourishment
person:3 today.majors
person:3 today
person:3 rested_on
person:4 pe
person:4 stress
person:4 nourishment
person:4 rested_on
meters
meters:
meters since_siege
meters yesterday a0349ab3',1);
INSERT INTO "entry" VALUES(17,'ruling','set day=6 security=55 stock.food=9 stock.water=11 stock.scrap-wood=4 stock.twine=3 stock.scrap-metal=3 world.quiet-days=0 7e0387af','set day=6 security=55 stock.food=9 stock.water=11 stock.scrap-wood=4 stock.twine=3 stock.scrap-metal=3 world.quiet-days=0 7e0387af','gm',1700000000,6,'06:00','[["Set day: 2 \u2192 6.", "table.corrections", false, "", 1, 432000], ["Set security: 35 \u2192 55.", "table.corrections", false, "", 1, 432000], ["Set stock.food: 3.5 \u2192 9.", "table.corrections", false, "", 1, 432000], ["Set stock.water: 7 \u2192 11.", "table.corrections", false, "", 1, 432000], ["Set stock.scrap-wood: 4 \u2192 4.", "table.corrections", false, "", 1, 432000], ["Set stock.twine: 0 \u2192 3.", "table.corrections", false, "", 1, 432000], ["Set stock.scrap-metal: 0 \u2192 3.", "table.corrections", false, "", 1, 432000], ["Set world.quiet-days: 1 \u2192 0.", "table.corrections", false, "", 1, 432000]] ea0b4c44','[] 0d4cbb29',0,'day 6
rule table
rule table.corrections
clock
clock:
clock calendar_shift
base
base:
base security
item:6
item:
item:6 count
item:7
item:7 count
item:31
item:31 
item:32
item:32 
world
world:
world quiet_days 5b79b054',1);
INSERT INTO "entry" VALUES(18,'ruling','gain "Sterile Bandages" 2 58e4a62c','gain "Sterile Bandages" 2 58e4a62c','gm',1700000000,6,'06:00','[["The stock gains 2 Sterile Bandages, and has 2.", "table.stock", true, "", 1, 432000]] cecfa94c','[] 0d4cbb29',0,'day 6
rule public
rule table
rule table.stock
item:33
item:
item:33  44e2e2c2',1);
INSERT INTO "entry" VALUES(19,'ruling','gain Pistol c2ee69dd','gain Pistol c2ee69dd','gm',1700000000,6,'06:00','[["The stock gains 1 Pistol, and has 1.", "table.stock", true, "", 1, 432000]] 0cd15a2c','[] 0d4cbb29',0,'day 6
rule public
rule table
rule table.stock
item:34
item:
item:34  f65a8c70',1);
INSERT INTO "entry" VALUES(20,'ruling','gain "Pistol Rounds" 5 974656de','gain "Pistol Rounds" 5 974656de','gm',1700000000,6,'06:00','[["The stock gains 5 Pistol Rounds, and has 5.", "table.stock", true, "", 1, 432000]] 3a6006af','[] 0d4cbb29',0,'day 6
rule public
rule table
rule table.stock
item:35
item:
item:35  41292ca0',1);
INSERT INTO "entry" VALUES(21,'ruling','gain Seeds 2 52164b4b','gain Seeds 2 52164b4b','gm',1700000000,6,'06:00','[["The stock gains 2 Seeds, and has 2.", "table.stock", true, "", 1, 432000]] 4d2d5b73','[] 0d4cbb29',0,'day 6
rule public
rule table
rule table.stock
item:36
item:
item:36  43cccb91',1);
INSERT INTO "entry" VALUES(22,'ruling','gain "Poems for a Low Tide" db196541','gain "Poems for a Low Tide" db196541','gm',1700000000,6,'06:00','[["The stock gains 1 Poems for a Low Tide, and has 1.", "table.stock", true, "", 1, 432000]] 63b4b553','[] 0d4cbb29',0,'day 6
rule public
rule table
rule table.stock
item:37
item:
item:37  f4bf6b41',1);
INSERT INTO "entry" VALUES(23,'ruling','set durability.hatchet=11 Inès.stress=34 Tomás.stress=22 Maud.morale=66 sanitation=58 9a213deb','set durability.hatchet=11 Inès.stress=34 Tomás.stress=22 Maud.morale=66 sanitation=58 9a213deb','gm',1700000000,6,'06:00','[["Set durability.hatchet: 20 \u2192 11.", "table.corrections", false, "", 1, 432000], ["Set \u0002person:1\u001fIn\u00e8s\u0003.stress: 10 \u2192 34.", "table.corrections", false, "", 1, 432000], ["Set \u0002person:2\u001fTom\u00e1s\u0003.stress: 10 \u2192 22.", "table.corrections", false, "", 1, 432000], ["Set \u0002person:3\u001fMaud\u0003.morale: 70 \u2192 66.", "table.corrections", false, "", 1, 432000], ["Set sanitation: 54 \u2192 58.", "table.corrections", false, "", 1, 432000]] e2523180','[] 0d4cbb29',0,'day 6
rule table
rule table.corrections
person:1
person:2
person:3
item:9
item:
item:9 durability
person:
person:1 stress
person:1 resolved_to
person:2 stress
person:2 resolved_to
person:3 morale
world
world:
world sanitation 50895ee7',1);
INSERT INTO "entry" VALUES(24,'ruling','set Inès.skills.gardening=practicing Inès.skills.first-aid=practicing Inès.practice.first-aid=1 6fa9c1d5','set Inès.skills.gardening=practicing Inès.skills.first-aid=practicing Inès.practice.first-aid=1 6fa9c1d5','gm',1700000000,6,'06:00','[["Set \u0002person:1\u001fIn\u00e8s\u0003.skills.gardening: none \u2192 practicing.", "table.corrections", false, "", 1, 432000], ["Set \u0002person:1\u001fIn\u00e8s\u0003.skills.first-aid: none \u2192 practicing.", "table.corrections", false, "", 1, 432000], ["Set \u0002person:1\u001fIn\u00e8s\u0003.practice.first-aid: 0 \u2192 1.", "table.corrections", false, "", 1, 432000]] 125e7d67','[] 0d4cbb29',0,'day 6
person:1
rule table
rule table.corrections
person:
person:1 skills.gardening
person:1 skills
person:1 skills.first-aid 281e70a2',1);
INSERT INTO "entry" VALUES(25,'ruling','build compost Inès helper=Maud e3f5d3c1','build compost Inès helper=Maud e3f5d3c1','gm',1700000000,6,'12:30','[["Project \u0002project:38\u001fBuild Compost System\u0003: 0 of 2 days.", "siege.projects", true, "", 1, 432000], ["Noise 0 \u2192 10 (low).", "siege.noise", false, "warn", 1, 432000], ["\u0002person:1\u001fIn\u00e8s\u0003 is now practicing Composting: 1 of 3.", "siege.skills", true, "", 1, 432000], ["\u0002person:3\u001fMaud\u0003 is now practicing Composting: 1 of 3.", "siege.skills", true, "", 1, 432000], ["\u0002project:38\u001fBuild Compost System\u0003: 1 of 2.", "siege.projects", true, "good", 1, 432000], ["\u0002person:1\u001fIn\u00e8s\u0003, work on \u0002project:38\u001fBuild Compost System\u0003: 8 PE, 66 \u2192 58.", "siege.energy", true, "", 1, 432000], ["\u0002person:3\u001fMaud\u0003, work on \u0002project:38\u001fBuild Compost System\u0003: 8 PE, 63 \u2192 55.", "siege.energy", true, "", 1, 432000], ["It is 12:30. Major actions left: \u0002person:1\u001fIn\u00e8s\u0003 1 and \u0002person:3\u001fMaud\u0003 1.", "siege.daylight", true, "", 1, 455400]] 6d9e06be','[] 0d4cbb29',0,'day 6
rule public
project:38
rule siege
rule siege.projects
rule siege.noise
person:1
rule siege.skills
person:3
rule siege.energy
rule siege.daylight
project:
project:38 
meters
meters:
meters made.building
meters made
meters heard
scene:39
scene:
scene:39 
person:
person:1 pe
person:1 skills.composting
person:1 skills
person:1 today.majors
person:1 today
person:3 pe
person:3 skills.composting
person:3 skills
person:3 today.majors
person:3 today
clock
clock:
clock now 61f1bb74',1);
INSERT INTO "entry" VALUES(26,'ruling','build compost Inès helper=Maud e3f5d3c1','build compost Inès helper=Maud e3f5d3c1','gm',1700000000,6,'19:00','[["Noise 10 \u2192 20 (low).", "siege.noise", false, "warn", 1, 455400], ["\u0002person:1\u001fIn\u00e8s\u0003 is practicing Composting: 2 of 3.", "siege.skills", true, "", 1, 455400], ["\u0002person:3\u001fMaud\u0003 is practicing Composting: 2 of 3.", "siege.skills", true, "", 1, 455400], ["\u0002project:38\u001fBuild Compost System\u0003: 2 of 2, finished.", "siege.projects", true, "good", 1, 455400], ["\u0002smell:41\u001fcompost\u0003: scent 0 \u2192 25 (faint).", "siege.scent", false, "", 1, 455400], ["Gained 2 fertilizer.", "siege.projects", true, "good", 1, 455400], ["Morale +15 (a project finished): \u0002person:2\u001fTom\u00e1s\u0003 85 \u2192 100, \u0002person:3\u001fMaud\u0003 66 \u2192 81 and \u0002person:4\u001fBiscuit\u0003 85 \u2192 100.", "siege.morale", false, "good", 1, 455400], ["Badge: Waste Not.", "siege.badges", true, "good", 1, 455400], ["\u0002person:1\u001fIn\u00e8s\u0003: stress 34 \u2192 29 (a job well done).", "siege.stress", true, "good", 1, 455400], ["\u0002person:3\u001fMaud\u0003: stress 10 \u2192 5 (a job well done).", "siege.stress", true, "good", 1, 455400], ["\u0002person:1\u001fIn\u00e8s\u0003, work on \u0002project:38\u001fBuild Compost System\u0003: 8 PE, 58 \u2192 50.", "siege.energy", true, "", 1, 455400], ["\u0002person:3\u001fMaud\u0003, work on \u0002project:38\u001fBuild Compost System\u0003: 8 PE, 55 \u2192 47.", "siege.energy", true, "", 1, 455400], ["It is 19:00. Major actions left: \u0002person:1\u001fIn\u00e8s\u0003 0 and \u0002person:3\u001fMaud\u0003 0.", "siege.daylight", true, "", 1, 478800]] a9d89b60','[] 0d4cbb29',0,'day 6
rule public
rule siege
rule siege.noise
person:1
rule siege.skills
person:3
project:38
rule siege.projects
smell:41
rule siege.scent
person:2
person:4
rule siege.morale
rule siege.badges
rule siege.stress
rule siege.energy
rule siege.daylight
meters
meters:
meters made.building
meters made
scene:39
scene:
scene:39 events.building
scene:39 events
project:
project:38 progress
person:
person:1 pe
person:1 stress
person:1 skills.composting
person:1 skills
person:1 today.majors
person:1 today
person:3 pe
person:3 stress
person:3 morale
person:3 skills.composting
person:3 skills
person:3 today.majors
person:3 today
page:40
page:
page:40 
smell:
smell:41 
item:42
item:
item:42 
world
world:
world badges
world earned
person:2 morale
person:4 morale
routine
routine:
routine dusk
routine marks
clock
clock:
clock now 08adbadc',1);
INSERT INTO "entry" VALUES(27,'ruling','build rainwater-harvester Tomás dice=99 e42ca6e8','build rainwater-harvester Tomás dice=99 e42ca6e8','gm',1700000000,6,'19:00','[["Project \u0002project:43\u001fBuild Rainwater Harvester\u0003: 0 of 2 days.", "siege.projects", true, "", 1, 478800], ["\u0002person:2\u001fTom\u00e1s\u0003 is now practicing Shelter Building: 1 of 3.", "siege.skills", true, "", 1, 478800], ["\u0002project:43\u001fBuild Rainwater Harvester\u0003: 1 of 2.", "siege.projects", true, "good", 1, 478800], ["\u0002person:2\u001fTom\u00e1s\u0003, work on \u0002project:43\u001fBuild Rainwater Harvester\u0003: 10 PE, 65 \u2192 55.", "siege.energy", true, "", 1, 478800], ["It is 19:00. Major actions left: \u0002person:2\u001fTom\u00e1s\u0003 1.", "siege.daylight", true, "", 1, 478800]] 41f5e462','[["die", "a clumsy accident", "Tom\u00e1s", 100, 99, "table"]] bfc10ec2',0,'day 6
rule public
project:43
rule siege
rule siege.projects
person:2
rule siege.skills
rule siege.energy
rule siege.daylight
project:
project:43 
person:
person:2 pe
person:2 skills.shelter-building
person:2 skills
person:2 today.majors
person:2 today 2db27bf1',1);
INSERT INTO "entry" VALUES(28,'ruling','garden restore Tomás f3c8e9a9','garden restore Tomás f3c8e9a9','gm',1700000000,6,'19:00','[["The plot is ready, with soil of 50.", "siege.garden", true, "good", 1, 478800], ["\u0002person:2\u001fTom\u00e1s\u0003, restoring the plot: 10 PE, 55 \u2192 45.", "siege.energy", true, "", 1, 478800], ["It is 19:00. Major actions left: \u0002person:2\u001fTom\u00e1s\u0003 0.", "siege.daylight", true, "", 1, 478800]] 1cf9c4a5','[] 0d4cbb29',0,'day 6
rule public
rule siege
rule siege.garden
person:2
rule siege.energy
rule siege.daylight
garden
garden:
garden exists
garden state
person:
person:2 pe
person:2 today.majors
person:2 today b0d27fac',1);
INSERT INTO "entry" VALUES(29,'ruling','garden plant Inès radishes dice=20 30ec72fe','garden plant Inès radishes dice=20 30ec72fe','gm',1700000000,6,'19:00','[["Used 1 seeds.", "siege.garden", true, "", 1, 478800], ["\u0002person:1\u001fIn\u00e8s\u0003, sowing: 20 against 60 (practicing 60), success.", "siege.garden", true, "good", 1, 478800], ["\u0002person:1\u001fIn\u00e8s\u0003 is practicing Gardening: 1 of 3.", "siege.skills", true, "", 1, 478800], ["Sown: Radishes, ripe on Day 9.", "siege.garden", true, "", 1, 478800], ["\u0002smell:44\u001fgarden\u0003: scent 25 \u2192 45 (noticeable).", "siege.scent", false, "", 1, 478800], ["\u0002person:1\u001fIn\u00e8s\u0003, sowing: 1 PE, 50 \u2192 49.", "siege.energy", true, "", 1, 478800]] 47cf2ee3','[["die", "sowing", "In\u00e8s", 100, 20, "table"]] e0f211ae',0,'day 6
rule public
rule siege
rule siege.garden
person:1
rule siege.skills
smell:44
rule siege.scent
rule siege.energy
item:36
item:
item:36 count
person:
person:1 pe
person:1 skills.gardening
person:1 skills
person:1 today.minors
person:1 today
garden
garden:
garden state
garden plants
smell:
smell:44  0369df83',1);
INSERT INTO "entry" VALUES(30,'ruling','injure Tomás "Sprained Ankle" 863bdc1d','injure Tomás "Sprained Ankle" 863bdc1d','gm',1700000000,6,'19:00','[["\u0002person:2\u001fTom\u00e1s\u0003 has a minor injury: Sprained Ankle.", "siege.injuries", true, "bad", 1, 478800], ["\u0002person:2\u001fTom\u00e1s\u0003: stress 22 \u2192 27 (injured).", "siege.stress", true, "warn", 1, 478800]] 3d9dc87f','[] 0d4cbb29',0,'day 6
rule public
person:2
rule siege
rule siege.injuries
rule siege.stress
person:
person:2 stress
person:2 injuries f3a3ed15',1);
INSERT INTO "entry" VALUES(31,'ruling','trust Rivals - Tomás shouted at their scout 57a5c486','trust Rivals - Tomás shouted at their scout 57a5c486','gm',1700000000,6,'19:00','[["\u0002group:24\u001fRivals\u0003 \u2717 Tom\u00e1s shouted at their scout.", "gritty.trust", false, "bad", 1, 478800], ["\u0002group:24\u001fRivals\u0003: disposition -20 \u2192 -30, hostile.", "siege.rivals", false, "", 1, 478800]] 4478f51b','[] 0d4cbb29',0,'day 6
group:24
rule gritty
rule gritty.trust
rule siege
rule siege.rivals
group:
group:24 trust
group:24 disposition 735a2dd2',1);
INSERT INTO "entry" VALUES(32,'ruling','note The van has half a tank. Nobody has told Maud about the marks on the gate. d0e4d697','note The van has half a tank. Nobody has told Maud about the marks on the gate. d0e4d697','gm',1700000000,6,'19:00','[["The van has half a tank. Nobody has told Maud about the marks on the gate.", "table.notes", false, "", 1, 478800]] c681e6ff','[] 0d4cbb29',0,'day 6
rule table
rule table.notes 3a5eb5d2',1);
INSERT INTO "entry" VALUES(33,'ruling','siege baseline=14 dice=80 3820d526','siege baseline=14 dice=80 3820d526','gm',1700000000,6,'19:00','[["The horde comes. The base is reinforced.", "siege.horde", true, "", 1, 478800], ["Horde 16 (baseline 14, noticeable scent 10% +2).", "siege.horde", false, "", 1, 478800], ["16 attack the building.", "siege.breach", false, "", 1, 478800], ["16 against reinforced (55): 50%, rolled 80.", "siege.breach", false, "", 1, 478800], ["The building holds.", "siege.breach", true, "good", 1, 478800]] da469d51','[["die", "a breach, on 50 or less", "", 100, 80, "table"]] 97db36fb',0,'day 6
rule public
rule siege
rule siege.horde
rule siege.breach
siege
siege:
siege day
siege baseline
siege horde
siege settled_chance
siege security_before
siege largest
meters
meters:
meters since_siege
meters heard
routine
routine:
routine marks
night:45
night:
night:45 
page:40
page:
page:40 lines 096d8840',1);
INSERT INTO "entry" VALUES(34,'ruling','next 042f103c','next 042f103c','gm',1700000000,6,'19:00','[["Badge: Beacon of Hope.", "siege.badges", true, "good", 1, 478800], ["The danger is past. Each may stay up for one quiet thing, or go to bed.", "siege.downtime", true, "", 1, 478800], ["Next: rations.", "siege.daylight", false, "", 1, 478800]] 592a0b57','[] 0d4cbb29',0,'day 6
rule public
rule siege
rule siege.badges
rule siege.downtime
rule siege.daylight
routine
routine:
routine done
world
world:
world badges
world earned 5da3493a',1);
INSERT INTO "entry" VALUES(35,'ruling','talk Inès Maud 03dc04ec','talk Inès Maud 03dc04ec','gm',1700000000,6,'19:00','[["\u0002person:1\u001fIn\u00e8s\u0003 sits down with \u0002person:3\u001fMaud\u0003.", "siege.stress", true, "", 1, 478800], ["\u0002person:1\u001fIn\u00e8s\u0003: stress 29 \u2192 19 (a talk).", "siege.stress", true, "good", 1, 478800], ["\u0002person:3\u001fMaud\u0003: stress 5 \u2192 0 (a talk).", "siege.stress", true, "good", 1, 478800], ["Morale +5 (listened to): \u0002person:3\u001fMaud\u0003 81 \u2192 86.", "siege.morale", false, "good", 1, 478800], ["\u0002person:1\u001fIn\u00e8s\u0003, a talk: 1 PE, 49 \u2192 48.", "siege.energy", true, "", 1, 478800]] 9fdd18de','[] 0d4cbb29',0,'day 6
rule public
person:1
person:3
rule siege
rule siege.stress
rule siege.morale
rule siege.energy
person:
person:1 pe
person:1 stress
person:1 today.minors
person:1 today
person:1 today.once
person:3 stress
person:3 morale 98e931f0',1);
INSERT INTO "entry" VALUES(36,'ruling','next 042f103c','next 042f103c','gm',1700000000,6,'19:00','[["Rations for 4 mouths: 3.5 food of 9 and 3.5 water of 11.", "siege.rations", true, "", 1, 478800], ["Sustained: \u0002person:1\u001fIn\u00e8s\u0003, \u0002person:2\u001fTom\u00e1s\u0003, \u0002person:3\u001fMaud\u0003 and \u0002person:4\u001fBiscuit\u0003.", "siege.rations", true, "", 1, 478800], ["Next: sanitation.", "siege.daylight", false, "", 1, 478800]] e6ffadca','[] 0d4cbb29',0,'day 6
rule public
rule siege
rule siege.rations
person:1
person:2
person:3
person:4
rule siege.daylight
routine
routine:
routine done
item:6
item:
item:6 count
item:7
item:7 count
person:
person:1 today.once
person:1 today
person:2 today.once
person:2 today
person:3 today.once
person:3 today
person:4 today.once
person:4 today 49b27442',1);
INSERT INTO "entry" VALUES(37,'ruling','next 042f103c','next 042f103c','gm',1700000000,6,'19:00','[["Sanitation 58 \u2192 55 (3 humans -6, halved by compost \u2192 -3): moderate.", "siege.sanitation", false, "warn", 1, 478800], ["Next: morale.", "siege.daylight", false, "", 1, 478800]] b37f38ed','[["die", "food spoils", "", 100, 18, "screen"]] 07becdb6',0,'day 6
rule siege
rule siege.sanitation
rule siege.daylight
routine
routine:
routine done
world
world:
world sanitation 4f67a311',1);
INSERT INTO "entry" VALUES(38,'ruling','next 042f103c','next 042f103c','gm',1700000000,6,'19:00','[["Morale: nothing.", "siege.daylight", false, "", 1, 478800], ["Next: sleep.", "siege.daylight", false, "", 1, 478800]] 022afd7e','[] 0d4cbb29',0,'day 6
rule siege
rule siege.daylight
routine
routine:
routine done a4988d8e',1);
INSERT INTO "entry" VALUES(39,'ruling','next 042f103c','next 042f103c','gm',1700000000,7,'06:00','[["\u0002person:1\u001fIn\u00e8s\u0003: PE 48 \u2192 78 (a night''s rest +30).", "siege.energy", true, "good", 1, 518400], ["\u0002person:2\u001fTom\u00e1s\u0003: PE 45 \u2192 75 (a night''s rest +30).", "siege.energy", true, "good", 1, 518400], ["\u0002person:3\u001fMaud\u0003: PE 47 \u2192 77 (a night''s rest +30).", "siege.energy", true, "good", 1, 518400], ["\u0002person:4\u001fBiscuit\u0003: PE 80 \u2192 80 (a night''s rest +30, the cap while sustained is 80).", "siege.energy", true, "good", 1, 518400], ["\u0002person:4\u001fBiscuit\u0003: stress 5 \u2192 0 (a quiet night).", "siege.stress", true, "good", 1, 518400], ["At dawn, noise 20 \u2192 0.", "siege.noise", false, "", 1, 518400], ["Day 7.", "siege.daylight", true, "", 1, 518400], ["Badge: Day 6 Survivor.", "siege.badges", true, "good", 1, 518400], ["11h of rest for \u0002person:1\u001fIn\u00e8s\u0003, \u0002person:2\u001fTom\u00e1s\u0003, \u0002person:3\u001fMaud\u0003 and \u0002person:4\u001fBiscuit\u0003: it is Day 7 06:00.", "table.clock", true, "", 1, 518400], ["Next: the weather.", "siege.daylight", false, "", 1, 518400]] f0409dbc','[] 0d4cbb29',0,'day 7
rule public
person:1
rule siege
rule siege.energy
person:2
person:3
person:4
rule siege.stress
rule siege.noise
rule siege.daylight
rule siege.badges
rule table
rule table.clock
routine
routine:
routine done
routine dusk
routine marks
person:
person:1 slept_from
person:1 woke_at
person:1 pe
person:1 today.majors
person:1 today
person:1 today.minors
person:1 today.once
person:1 rested_on
person:2 slept_from
person:2 woke_at
person:2 pe
person:2 today.majors
person:2 today
person:2 today.once
person:2 rested_on
person:3 slept_from
person:3 woke_at
person:3 pe
person:3 today.majors
person:3 today
person:3 today.once
person:3 rested_on
person:4 slept_from
person:4 woke_at
person:4 stress
person:4 today.once
person:4 today
person:4 rested_on
clock
clock:
clock now
clock dawn_at
day-end:46
day-end:
day-end:46 
world
world:
world badges
meters
meters:
meters made.building
meters made
meters since_siege
meters yesterday ae65beab',1);
INSERT INTO "entry" VALUES(40,'ruling','weather fog days=2 ae92b838','weather fog days=2 ae92b838','gm',1700000000,7,'06:00','[["Weather: Dense Fog.", "siege.weather", true, "warn", 1, 518400], ["It lasts through Day 8.", "siege.weather", false, "", 1, 518400]] 52d963d4','[] 0d4cbb29',0,'day 7
rule public
rule siege
rule siege.weather
world
world:
world weather
world weather_until
page:47
page:
page:47  41c9cd5e',1);
INSERT INTO "entry" VALUES(41,'ruling','skip weather ae6f063e','skip weather ae6f063e','gm',1700000000,7,'06:00','[["Skipped: weather. Next: the perimeter''s aftermath.", "siege.daylight", false, "", 1, 518400]] abc62545','[] 0d4cbb29',0,'day 7
rule siege
rule siege.daylight
routine
routine:
routine done 12836dfe',1);
INSERT INTO "entry" VALUES(42,'ruling','step perimeter dice=99 92daace8','step perimeter dice=99 92daace8','gm',1700000000,7,'06:00','[["The perimeter: 99.", "siege.perimeter-aftermath", false, "", 1, 518400], ["The perimeter is battered, but the morning is quiet.", "siege.perimeter-aftermath", true, "good", 1, 518400]] 3cc10827','[["die", "the perimeter", "", 100, 99, "table"]] 293e701e',0,'day 7
rule public
rule siege
rule siege.perimeter-aftermath
routine
routine:
routine done 47155d70',1);
INSERT INTO "entry" VALUES(43,'ruling','skip event f92edaa3','skip event f92edaa3','gm',1700000000,7,'06:00','[["Skipped: event. Next: the world''s changes.", "siege.daylight", false, "", 1, 518400]] f3d2d2da','[] 0d4cbb29',0,'day 7
rule siege
rule siege.daylight
routine
routine:
routine done 12836dfe',1);
INSERT INTO "entry" VALUES(44,'ruling','skip world f8f7c147','skip world f8f7c147','gm',1700000000,7,'06:00','[["Skipped: world. Next: growth.", "siege.daylight", false, "", 1, 518400]] 165e75cb','[] 0d4cbb29',0,'day 7
rule siege
rule siege.daylight
routine
routine:
routine done 12836dfe',1);
INSERT INTO "entry" VALUES(45,'ruling','step growth 2ade8c4e','step growth 2ade8c4e','gm',1700000000,7,'06:00','[["The garden takes 1 water.", "siege.garden", true, "", 1, 518400]] 42f4dc69','[] 0d4cbb29',0,'day 7
rule public
rule siege
rule siege.garden
item:7
item:
item:7 count
routine
routine:
routine done da16f6c1',1);
INSERT INTO "entry" VALUES(46,'ruling','skip spoilage 821d5eb8','skip spoilage 821d5eb8','gm',1700000000,7,'06:00','[["Skipped: spoilage. Next: the rivals.", "siege.daylight", false, "", 1, 518400]] e600b76d','[] 0d4cbb29',0,'day 7
rule siege
rule siege.daylight
routine
routine:
routine done 12836dfe',1);
INSERT INTO "entry" VALUES(47,'ruling','skip companions e4560acc','skip companions e4560acc','gm',1700000000,7,'06:00','[["Skipped: companions. Next: the rivals.", "siege.daylight", false, "", 1, 518400]] 1d0bbc17','[] 0d4cbb29',0,'day 7
rule siege
rule siege.daylight
routine
routine:
routine done 12836dfe',1);
INSERT INTO "entry" VALUES(48,'ruling','skip incursion 8beab527','skip incursion 8beab527','gm',1700000000,7,'06:00','[["Skipped: incursion. Next: the rivals.", "siege.daylight", false, "", 1, 518400]] 684ba5ef','[] 0d4cbb29',0,'day 7
rule siege
rule siege.daylight
routine
routine:
routine done 12836dfe',1);
INSERT INTO "entry" VALUES(49,'ruling','craft Inès snare 105ad635','craft Inès snare 105ad635','gm',1700000000,7,'06:00','[["Used 1 twine and 1 scrap wood.", "siege.crafting", true, "", 1, 518400], ["\u0002person:1\u001fIn\u00e8s\u0003, making simple snare trap: learned, a sure success.", "siege.crafting", true, "", 1, 518400], ["Gained 1 simple snare trap.", "siege.crafting", true, "good", 1, 518400], ["\u0002person:1\u001fIn\u00e8s\u0003, making simple snare trap: 1 PE, 78 \u2192 77.", "siege.energy", true, "", 1, 518400]] ab33212f','[] 0d4cbb29',0,'day 7
rule public
rule siege
rule siege.crafting
person:1
rule siege.energy
item:31
item:
item:31 count
item:28
item:28 count
person:
person:1 pe
person:1 today.minors
person:1 today
item:48
item:48  e33a37db',1);
INSERT INTO "entry" VALUES(50,'ruling','craft Inès noise-maker-alert 9f9ece8b','craft Inès noise-maker-alert 9f9ece8b','gm',1700000000,7,'06:00','[["Used 2 scrap metal and 1 twine.", "siege.crafting", true, "", 1, 518400], ["Gained 1 noise maker alert.", "siege.crafting", true, "good", 1, 518400], ["\u0002person:1\u001fIn\u00e8s\u0003, making noise maker alert: 1 PE, 77 \u2192 76.", "siege.energy", true, "", 1, 518400]] 19bd73f4','[] 0d4cbb29',0,'day 7
rule public
rule siege
rule siege.crafting
person:1
rule siege.energy
item:32
item:
item:32 count
item:31
item:31 count
item:49
item:49 
person:
person:1 pe
person:1 today.minors
person:1 today bf0c0bc4',1);
INSERT INTO "entry" VALUES(51,'ruling','deploy snare by=Inès ab7f1a7c','deploy snare by=Inès ab7f1a7c','gm',1700000000,7,'12:30','[["Used 1 simple snare trap.", "siege.perimeter", true, "", 1, 518400], ["Laid with skill: snare. The perimeter is Trapped.", "siege.perimeter", true, "", 1, 518400], ["\u0002person:1\u001fIn\u00e8s\u0003, laying the snare: 10 PE, 76 \u2192 66.", "siege.energy", true, "", 1, 518400], ["It is 12:30. Major actions left: \u0002person:1\u001fIn\u00e8s\u0003 1.", "siege.daylight", true, "", 1, 541800]] 2613edcb','[] 0d4cbb29',0,'day 7
rule public
rule siege
rule siege.perimeter
person:1
rule siege.energy
rule siege.daylight
item:48
item:
item:48 
base
base:
base perimeter
person:
person:1 pe
person:1 today.majors
person:1 today
clock
clock:
clock now e13b97d3',1);
INSERT INTO "entry" VALUES(52,'ruling','noise argument by=Tomás f40dee12','noise argument by=Tomás f40dee12','gm',1700000000,7,'12:30','[["Argument, by \u0002person:2\u001fTom\u00e1s\u0003.", "table.noise", true, "", 1, 541800], ["Noise 0 \u2192 15 (low).", "siege.noise", false, "warn", 1, 541800]] 4fda8d14','[] 0d4cbb29',0,'day 7
rule public
person:2
rule table
rule table.noise
rule siege
rule siege.noise
meters
meters:
meters made.argument
meters made
meters heard
scene:39
scene:
scene:39 events.argument
scene:39 events
scene:39 din 5543ace6',1);
INSERT INTO "entry" VALUES(53,'ruling','step rivals 53312f97','step rivals 53312f97','gm',1700000000,7,'12:30','[["A standoff. At \u0002place:15\u001fVillage hall\u0003, \u0002person:1\u001fIn\u00e8s\u0003 and three strangers reach the same pallet of tins. The one called Carmen does the talking.", "siege.rivals", true, "warn", 1, 541800], ["\u0002person:2\u001fTom\u00e1s\u0003 pleads for the generous course.", "siege.crisis", true, "", 1, 541800], ["1) Let them have the larger half. 2) Face them down, and take it all. 3) Back away without a word.", "siege.rivals", false, "", 1, 541800]] fece7207','[["die", "where", "", 8, 3, "screen"]] c84d2e8d',0,'day 7
rule public
place:15
person:1
rule siege
rule siege.rivals
person:2
rule siege.crisis
group:24
group:
group:24 hidden
world
world:
world seen
prompt:50
prompt:
prompt:50 
page:47
page:
page:47 lines
routine
routine:
routine done 95d2afa6',1);
INSERT INTO "entry" VALUES(54,'struck','set stock.food+=5 a1788a99','set stock.food+=5 a1788a99','gm',1700000000,7,'12:30','[["Struck: set stock.food+=5", "table.mend", false, "warn", 1, 0]] 58c43ef5','[] 0d4cbb29',0,'day 7
rule table
rule table.mend 3d33715c',1);
INSERT INTO "entry" VALUES(55,'ruling','roll 2d6 9cab851f','roll 2d6 9cab851f','gm',1700000000,7,'12:30','[["2d6: [1 3] = 4.", "table.dice", true, "", 1, 541800]] 055948b0','[["die", "a free roll", "", 6, 1, "screen"], ["die", "a free roll", "", 6, 3, "screen"]] 9aa5b6ba',0,'day 7
rule public
rule table
rule table.dice 3efd0c7b',1);
INSERT INTO "entry" VALUES(56,'ruling','reroll a90b1886','roll 2d6 9cab851f','gm',1700000000,7,'12:30','[["Rolled again:", "table.dice", false, "", 1, 541800], ["2d6: [1 6] = 7.", "table.dice", true, "", 1, 541800]] 9598f133','[["die", "a free roll", "", 6, 1, "screen"], ["die", "a free roll", "", 6, 6, "screen"]] 878a05a9',1,'day 7
rule public
rule table
rule table.dice 3efd0c7b',1);
INSERT INTO "entry" VALUES(57,'mend','strike 54 0ae3daca','strike 54 0ae3daca','gm',1700000000,7,'12:30','[["No. 54 is struck: `set stock.food+=5`.", "table.mend", false, "", 1, 541800], ["Of 2 later rulings, none changed.", "table.mend", false, "", 1, 541800], ["In the end: item count 21/2 \u2192 11/2.", "table.mend", false, "", 1, 541800], ["Strike ruling no. 54? Taken by default: yes.", "table.mend", false, "", 1, 541800]] 9e03a84c','[["answer", "yes / no", "", 0, "yes", "default"]] 2d61015b',0,'day 7
rule table
rule table.mend 3d33715c',1);
INSERT INTO "entry" VALUES(58,'ruling','set stock.water+=1 d886383f','set stock.water+=1 d886383f','gm',1700000000,7,'12:30','[["Set stock.water: 6.5 \u2192 7.5.", "table.corrections", false, "", 1, 541800]] f56dbc1f','[] 0d4cbb29',0,'day 7
rule table
rule table.corrections
item:7
item:
item:7 count fdf1b5f8',1);
CREATE TABLE fork (
	entry INTEGER NOT NULL, 
	first INTEGER NOT NULL, 
	rows VARCHAR NOT NULL, 
	PRIMARY KEY (entry)
);
INSERT INTO "fork" VALUES(57,54,'[[{"number": 54, "kind": "ruling", "typed": "set stock.food+=5", "line": "set stock.food+=5", "who": "gm", "real_time": 1700000000, "day": 7, "time": "12:30", "parts": "[[\"Set stock.food: 5.5 \\u2192 10.5.\", \"table.corrections\", false, \"\", 1, 541800]]", "steps": "[]", "replaces": false, "tags": "day 7\nrule table\nrule table.corrections\nitem:6\nitem:\nitem:6 count", "format": 1}, {"number": 55, "kind": "ruling", "typed": "roll 2d6", "line": "roll 2d6", "who": "gm", "real_time": 1700000000, "day": 7, "time": "12:30", "parts": "[[\"2d6: [1 3] = 4.\", \"table.dice\", true, \"\", 1, 541800]]", "steps": "[[\"die\", \"a free roll\", \"\", 6, 1, \"screen\"], [\"die\", \"a free roll\", \"\", 6, 3, \"screen\"]]", "replaces": false, "tags": "day 7\nrule public\nrule table\nrule table.dice", "format": 1}, {"number": 56, "kind": "ruling", "typed": "reroll", "line": "roll 2d6", "who": "gm", "real_time": 1700000000, "day": 7, "time": "12:30", "parts": "[[\"Rolled again:\", \"table.dice\", false, \"\", 1, 541800], [\"2d6: [1 6] = 7.\", \"table.dice\", true, \"\", 1, 541800]]", "steps": "[[\"die\", \"a free roll\", \"\", 6, 1, \"screen\"], [\"die\", \"a free roll\", \"\", 6, 6, \"screen\"]]", "replaces": true, "tags": "day 7\nrule public\nrule table\nrule table.dice", "format": 1}], [{"entry": 54, "record": "item:6", "before": "{\"id\":\"item:6\",\"name\":\"Food\",\"count\":\"11/2\",\"holder\":null,\"durability\":[],\"spoils_on\":[],\"ammunition\":false}", "after": "{\"id\":\"item:6\",\"name\":\"Food\",\"count\":\"21/2\",\"holder\":null,\"durability\":[],\"spoils_on\":[],\"ammunition\":false}"}, {"entry": 55, "record": "cup", "before": "{\"id\":\"cup\",\"seed\":7,\"open\":6,\"secret\":16}", "after": "{\"id\":\"cup\",\"seed\":7,\"open\":8,\"secret\":16}"}, {"entry": 55, "record": "last", "before": "{\"id\":\"last\",\"result\":{\"outcome\":\"success\"}}", "after": "{\"id\":\"last\",\"result\":{\"total\":4,\"dice\":[1,3]}}"}, {"entry": 56, "record": "cup", "before": "{\"id\":\"cup\",\"seed\":7,\"open\":8,\"secret\":16}", "after": "{\"id\":\"cup\",\"seed\":7,\"open\":10,\"secret\":16}"}, {"entry": 56, "record": "last", "before": "{\"id\":\"last\",\"result\":{\"total\":4,\"dice\":[1,3]}}", "after": "{\"id\":\"last\",\"result\":{\"total\":7,\"dice\":[1,6]}}"}]] 79d08982');
CREATE TABLE record (
	id VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	image VARCHAR, 
	PRIMARY KEY (id)
);
INSERT INTO "record" VALUES('neighbour:5',6,'{"id":"neighbour:5","name":"Pruitt","hidden":false,"location":"at the toll house","relation":"neighbour","met":false,"lost":false,"looks":"","traits":[],"goal":"","stress":10} 05d4af37');
INSERT INTO "record" VALUES('item:10',10,'{"id":"item:10","name":"Backpack","count":"1","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 3abcd2e9');
INSERT INTO "record" VALUES('place:12',10,'{"id":"place:12","name":"Lane cottages","hidden":false,"kind":"house","miles":"1/2","state":"untouched","visits":0,"cache":false,"blocked":false,"danger":0,"notes":[]} 0fe290ef');
INSERT INTO "record" VALUES('place:13',10,'{"id":"place:13","name":"Hill farm","hidden":false,"kind":"farm","miles":"1","state":"untouched","visits":0,"cache":false,"blocked":false,"danger":0,"notes":[]} 11548a46');
INSERT INTO "record" VALUES('place:15',10,'{"id":"place:15","name":"Village hall","hidden":false,"kind":"office","miles":"3/2","state":"untouched","visits":0,"cache":false,"blocked":false,"danger":0,"notes":[]} 6f3264b2');
INSERT INTO "record" VALUES('place:16',10,'{"id":"place:16","name":"Old sawmill","hidden":true,"kind":"timber","miles":"3/2","state":"untouched","visits":0,"cache":false,"blocked":false,"danger":0,"notes":[]} 265d72b7');
INSERT INTO "record" VALUES('place:17',10,'{"id":"place:17","name":"Rectory","hidden":true,"kind":"house","miles":"1","state":"untouched","visits":0,"cache":false,"blocked":false,"danger":0,"notes":[]} a1ca6632');
INSERT INTO "record" VALUES('place:18',10,'{"id":"place:18","name":"Vet''s surgery","hidden":true,"kind":"clinic","miles":"3/2","state":"untouched","visits":0,"cache":false,"blocked":false,"danger":0,"notes":[]} ba4aa381');
INSERT INTO "record" VALUES('place:19',10,'{"id":"place:19","name":"Village shop","hidden":true,"kind":"shop","miles":"3/2","state":"untouched","visits":0,"cache":false,"blocked":true,"danger":0,"notes":[]} 94aed689');
INSERT INTO "record" VALUES('place:20',10,'{"id":"place:20","name":"Market town","hidden":false,"kind":"shop","miles":"6","state":"untouched","visits":0,"cache":false,"blocked":false,"danger":0,"notes":[]} 5aa6ab43');
INSERT INTO "record" VALUES('place:21',10,'{"id":"place:21","name":"Farm supplies depot","hidden":true,"kind":"farm","miles":"8","state":"untouched","visits":0,"cache":false,"blocked":false,"danger":0,"notes":[]} 0b49f821');
INSERT INTO "record" VALUES('place:22',10,'{"id":"place:22","name":"Bridge blockade","hidden":true,"kind":"checkpoint","miles":"10","state":"untouched","visits":0,"cache":false,"blocked":true,"danger":0,"notes":[]} ee98496a');
INSERT INTO "record" VALUES('place:23',10,'{"id":"place:23","name":"Old polytunnel","hidden":true,"kind":"garden","miles":"1/2","state":"untouched","visits":0,"cache":false,"blocked":false,"danger":0,"notes":["An untended garden, neglected in this month."]} 680adb12');
INSERT INTO "record" VALUES('item:26',12,'{"id":"item:26","name":"Leather Jacket","count":"1","holder":"person:1","durability":[],"spoils_on":[],"ammunition":false} a2a27f97');
INSERT INTO "record" VALUES('item:11',12,NULL);
INSERT INTO "record" VALUES('place:14',14,'{"id":"place:14","name":"Tractor shed","hidden":false,"kind":"hardware","miles":"1/2","state":"looted","visits":1,"cache":false,"blocked":false,"danger":0,"notes":[]} 25d82130');
INSERT INTO "record" VALUES('item:27',14,'{"id":"item:27","name":"Nails","count":"1","holder":null,"durability":[],"spoils_on":[],"ammunition":false} fd1b9dc2');
INSERT INTO "record" VALUES('item:8',14,'{"id":"item:8","name":"Simple Tools","count":"3","holder":null,"durability":[],"spoils_on":[],"ammunition":false} cffebdb8');
INSERT INTO "record" VALUES('night:29',16,'{"id":"night:29","day":1,"noise":0,"scent":0,"horde":7,"attackers":7,"breaches":0,"security":35} 5f7c3718');
INSERT INTO "record" VALUES('page:25',16,'{"id":"page:25","day":1,"lines":["Inès, Tomás, Maud and Biscuit barred the door. A lock-keeper''s cottage of brick and slate.","The horde came, and did not get in."]} 01a82b79');
INSERT INTO "record" VALUES('day-end:30',17,'{"id":"day-end:30","day":1,"noise":0,"scent":0,"security":35} e9fb708a');
INSERT INTO "record" VALUES('item:33',19,'{"id":"item:33","name":"Sterile Bandages","count":"2","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 1136b531');
INSERT INTO "record" VALUES('item:34',20,'{"id":"item:34","name":"Pistol","count":"1","holder":null,"durability":[],"spoils_on":[],"ammunition":false} dc3a3398');
INSERT INTO "record" VALUES('item:35',21,'{"id":"item:35","name":"Pistol Rounds","count":"5","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 9763c8a4');
INSERT INTO "record" VALUES('item:37',23,'{"id":"item:37","name":"Poems for a Low Tide","count":"1","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 634b3d5a');
INSERT INTO "record" VALUES('item:9',24,'{"id":"item:9","name":"Hatchet","count":"1","holder":null,"durability":[11],"spoils_on":[],"ammunition":false} 9b855f21');
INSERT INTO "record" VALUES('project:38',27,'{"id":"project:38","name":"Build Compost System","hidden":false,"need":2,"progress":2,"kind":"compost","trait":"composting","materials":{},"span":86400,"ready_at":0,"last_test":"Day 6: Inès and Maud","notes":""} ff5ed96a');
INSERT INTO "record" VALUES('smell:41',27,'{"id":"smell:41","name":"compost","hidden":false,"scent":25,"noise":0,"dawns":0} 5012f431');
INSERT INTO "record" VALUES('item:42',27,'{"id":"item:42","name":"Fertilizer","count":"2","holder":null,"durability":[],"spoils_on":[],"ammunition":false} db6a7c37');
INSERT INTO "record" VALUES('project:43',28,'{"id":"project:43","name":"Build Rainwater Harvester","hidden":false,"need":2,"progress":1,"kind":"rainwater-harvester","trait":"shelter-building","materials":{},"span":86400,"ready_at":0,"last_test":"Day 6: Tomás","notes":""} 4dbfc091');
INSERT INTO "record" VALUES('item:36',30,'{"id":"item:36","name":"Seeds","count":"1","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 7203c00b');
INSERT INTO "record" VALUES('garden',30,'{"id":"garden","exists":true,"state":"productive","soil":50,"plants":[{"name":"Radishes","planted":6,"days":3}],"trampled":false,"lost":0,"pioneers_ready":0} 390bb292');
INSERT INTO "record" VALUES('smell:44',30,'{"id":"smell:44","name":"garden","hidden":false,"scent":20,"noise":0,"dawns":0} 23c36d46');
INSERT INTO "record" VALUES('siege',34,'{"id":"siege","day":6,"step":"over","baseline":14,"horde":16,"special":"none","special_hp":0,"trapped":0,"screamed":0,"stopped":0,"killed":0,"adjustment":0,"settled_chance":50,"breaches":0,"overrun":false,"damage":0,"security_before":55,"largest":16} b2d3e6de');
INSERT INTO "record" VALUES('night:45',34,'{"id":"night:45","day":6,"noise":20,"scent":45,"horde":16,"attackers":16,"breaches":0,"security":55} 18b5bfac');
INSERT INTO "record" VALUES('page:40',34,'{"id":"page:40","day":6,"lines":["Finished: Build Compost System.","The horde came, and did not get in."]} cc94b91e');
INSERT INTO "record" VALUES('person:2',40,'{"id":"person:2","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":133200,"woke_at":172800,"turns_at":null,"traits":["Brave","Clumsy"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":24,"relation":"son","animal":"","looks":"a fresh burn on one hand","pe":75,"stress":27,"resolved_to":22,"nourishment":"sustained","starving_nights":0,"morale":100,"afflictions":[],"virtues":[],"injuries":[{"name":"Sprained Ankle","serious":false,"permanent":false,"hidden":false}],"skills":{"melee-weapons":{"name":"Melee Weapons","level":"learned","successes":3},"shelter-building":{"name":"Shelter Building","level":"practicing","successes":1}},"head":"","body":"","goal":"find his girlfriend across the river","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":6,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 3191489b');
INSERT INTO "record" VALUES('person:3',40,'{"id":"person:3","name":"Maud","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":133200,"woke_at":172800,"turns_at":null,"traits":["Compassionate","Erratic"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":61,"relation":"friend","animal":"","looks":"a heavy limp","pe":77,"stress":0,"resolved_to":10,"nourishment":"sustained","starving_nights":0,"morale":86,"afflictions":[],"virtues":[],"injuries":[],"skills":{"first-aid":{"name":"First Aid","level":"learned","successes":3},"composting":{"name":"Composting","level":"practicing","successes":2}},"head":"","body":"","goal":"keep an old illness secret","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":6,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 677fff8b');
INSERT INTO "record" VALUES('person:4',40,'{"id":"person:4","name":"Biscuit","hidden":false,"foe":false,"count":1,"letter":"b","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":133200,"woke_at":172800,"turns_at":null,"traits":["Early Warning"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":30,"relation":"","animal":"dog","looks":"","pe":80,"stress":0,"resolved_to":10,"nourishment":"sustained","starving_nights":0,"morale":100,"afflictions":[],"virtues":[],"injuries":[],"skills":{},"head":"","body":"","goal":"","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":6,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} e6397ef2');
INSERT INTO "record" VALUES('day-end:46',40,'{"id":"day-end:46","day":6,"noise":20,"scent":45,"security":55} 06bb6ff4');
INSERT INTO "record" VALUES('item:28',50,'{"id":"item:28","name":"Scrap Wood","count":"3","holder":null,"durability":[],"spoils_on":[],"ammunition":false} f42512da');
INSERT INTO "record" VALUES('item:32',51,'{"id":"item:32","name":"scrap metal","count":"1","holder":null,"durability":[],"spoils_on":[],"ammunition":false} f2cd7e86');
INSERT INTO "record" VALUES('item:31',51,'{"id":"item:31","name":"twine","count":"1","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 4ad91602');
INSERT INTO "record" VALUES('item:49',51,'{"id":"item:49","name":"Noise Maker Alert","count":"1","holder":null,"durability":[],"spoils_on":[],"ammunition":false} ec763d7b');
INSERT INTO "record" VALUES('item:48',52,NULL);
INSERT INTO "record" VALUES('base',52,'{"id":"base","security":55,"weaknesses":["scullery door"],"perimeter":[{"name":"snare","skilled":true,"note":""}],"compromised":false,"furniture_used":true} cb59910e');
INSERT INTO "record" VALUES('person:1',52,'{"id":"person:1","name":"Inès","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":133200,"woke_at":172800,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":true,"age":52,"relation":"","animal":"","looks":"","pe":66,"stress":19,"resolved_to":34,"nourishment":"sustained","starving_nights":0,"morale":50,"afflictions":[],"virtues":[],"injuries":[],"skills":{"crafting":{"name":"Crafting","level":"learned","successes":3},"shelter-building":{"name":"Shelter Building","level":"practicing","successes":1},"gardening":{"name":"Gardening","level":"practicing","successes":1},"first-aid":{"name":"First Aid","level":"practicing","successes":1},"composting":{"name":"Composting","level":"practicing","successes":2}},"head":"","body":"Leather Jacket","goal":"","flags":[],"today":{"majors":1,"minors":2,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":6,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} de1da6c6');
INSERT INTO "record" VALUES('clock',52,'{"id":"clock","now":196200,"calendar_shift":345600,"dawn_at":259200} 85247d7d');
INSERT INTO "record" VALUES('meters',53,'{"id":"meters","made":{"argument":15},"since_siege":null,"heard":["argument"],"scent_adjustment":0,"yesterday":[[0,0],[20,45]]} 97b3ea4d');
INSERT INTO "record" VALUES('scene:39',53,'{"id":"scene:39","team":null,"events":{"building":2,"argument":1},"din":25} 1589dd79');
INSERT INTO "record" VALUES('group:24',54,'{"id":"group:24","name":"Rivals","hidden":false,"trust":"hostile","good":0,"bad":0,"notes":"","archetype":"Paranoid Survivalists","leader":"Carmen","leader_trait":"Cruel","goal":"Hold the water tower","disposition":-30} bc997569');
INSERT INTO "record" VALUES('world',54,'{"id":"world","begun":true,"leader":"person:1","month":"october","latitude":"52","setting":"rural","town":"","building":"A lock-keeper''s cottage of brick and slate.","grounds":"A walled yard beside the canal.","features":[],"philosophy":"none","weather":"Dense Fog","weather_until":8,"bad_days":0,"quiet_days":0,"suggestions":true,"pace":"quiet","pictures":false,"sanitation":55,"problems":[],"mains":true,"vehicle":"a rusty van","fuel":50,"stash":"","high_roads":0,"low_roads":0,"badges":["First Siege Survived","Day 1 Survivor","Waste Not","Beacon of Hope","Day 6 Survivor"],"earned":[],"seen":["standoff"],"ending":"none","epilogue":"","played_on":false,"setup":["add Inès age=52 skills=Crafting player","add Tomás age=24 relation=son goal=\"find his girlfriend across the river\" traits=Brave,Clumsy skills=\"Melee Weapons\"","add Maud age=61 relation=friend goal=\"keep an old illness secret\" traits=Compassionate,Erratic skills=\"First Aid\"","add Biscuit age=30 animal=dog traits=\"Early Warning\"","neighbour Pruitt where=\"at the toll house\"","weakness \"scullery door\"","weakness \"towpath window\"","weakness \"coal hatch\"","begin month=october latitude=52 setting=rural building=\"A lock-keeper''s cottage of brick and slate.\" grounds=\"A walled yard beside the canal.\" vehicle=\"a rusty van\" items=hatchet:1,backpack:1,leather-jacket:1 suggestions=yes"]} 989f3200');
INSERT INTO "record" VALUES('serial',54,'{"id":"serial","last":50} e826e539');
INSERT INTO "record" VALUES('prompt:50',54,'{"id":"prompt:50","scene":"standoff","title":"A standoff","rule":"siege.rivals","urgent":false,"actor":null,"who":null,"stranger":null,"place":"place:15","team":null,"count":0,"encouraged":false,"secret":false} c82b6200');
INSERT INTO "record" VALUES('page:47',54,'{"id":"page:47","day":7,"lines":["Dense Fog.","A standoff."]} e7c0942d');
INSERT INTO "record" VALUES('routine',54,'{"id":"routine","done":["weather","perimeter","event","world","growth","spoilage","companions","incursion","rivals"],"stepping":false,"dusk":false,"marks":[],"attacked":true,"breached":false,"watched":false,"horde":0,"wounds":0} 6450f9a3');
INSERT INTO "record" VALUES('last',57,'{"id":"last","result":{"total":7,"dice":[1,6]}} 5b58830a');
INSERT INTO "record" VALUES('cup',58,'{"id":"cup","seed":7,"open":14,"secret":16} a2abac63');
INSERT INTO "record" VALUES('item:6',58,'{"id":"item:6","name":"Food","count":"11/2","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 513acc1b');
INSERT INTO "record" VALUES('item:7',60,'{"id":"item:7","name":"Water","count":"13/2","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 1c925cd4');
CREATE TABLE tag (
	name VARCHAR NOT NULL, 
	entry INTEGER NOT NULL, 
	PRIMARY KEY (name, entry)
)
 WITHOUT ROWID

;
INSERT INTO "tag" VALUES('base',6);
INSERT INTO "tag" VALUES('base',7);
INSERT INTO "tag" VALUES('base',8);
INSERT INTO "tag" VALUES('base',12);
INSERT INTO "tag" VALUES('base',14);
INSERT INTO "tag" VALUES('base',17);
INSERT INTO "tag" VALUES('base',51);
INSERT INTO "tag" VALUES('base furniture_used',12);
INSERT INTO "tag" VALUES('base perimeter',51);
INSERT INTO "tag" VALUES('base security',12);
INSERT INTO "tag" VALUES('base security',14);
INSERT INTO "tag" VALUES('base security',17);
INSERT INTO "tag" VALUES('base weaknesses',6);
INSERT INTO "tag" VALUES('base weaknesses',7);
INSERT INTO "tag" VALUES('base weaknesses',8);
INSERT INTO "tag" VALUES('base weaknesses',12);
INSERT INTO "tag" VALUES('base weaknesses',14);
INSERT INTO "tag" VALUES('base:',6);
INSERT INTO "tag" VALUES('base:',7);
INSERT INTO "tag" VALUES('base:',8);
INSERT INTO "tag" VALUES('base:',12);
INSERT INTO "tag" VALUES('base:',14);
INSERT INTO "tag" VALUES('base:',17);
INSERT INTO "tag" VALUES('base:',51);
INSERT INTO "tag" VALUES('clock',12);
INSERT INTO "tag" VALUES('clock',15);
INSERT INTO "tag" VALUES('clock',16);
INSERT INTO "tag" VALUES('clock',17);
INSERT INTO "tag" VALUES('clock',25);
INSERT INTO "tag" VALUES('clock',26);
INSERT INTO "tag" VALUES('clock',39);
INSERT INTO "tag" VALUES('clock',51);
INSERT INTO "tag" VALUES('clock calendar_shift',17);
INSERT INTO "tag" VALUES('clock dawn_at',16);
INSERT INTO "tag" VALUES('clock dawn_at',39);
INSERT INTO "tag" VALUES('clock now',12);
INSERT INTO "tag" VALUES('clock now',15);
INSERT INTO "tag" VALUES('clock now',16);
INSERT INTO "tag" VALUES('clock now',25);
INSERT INTO "tag" VALUES('clock now',26);
INSERT INTO "tag" VALUES('clock now',39);
INSERT INTO "tag" VALUES('clock now',51);
INSERT INTO "tag" VALUES('clock:',12);
INSERT INTO "tag" VALUES('clock:',15);
INSERT INTO "tag" VALUES('clock:',16);
INSERT INTO "tag" VALUES('clock:',17);
INSERT INTO "tag" VALUES('clock:',25);
INSERT INTO "tag" VALUES('clock:',26);
INSERT INTO "tag" VALUES('clock:',39);
INSERT INTO "tag" VALUES('clock:',51);
INSERT INTO "tag" VALUES('day 1',1);
INSERT INTO "tag" VALUES('day 1',2);
INSERT INTO "tag" VALUES('day 1',3);
INSERT INTO "tag" VALUES('day 1',4);
INSERT INTO "tag" VALUES('day 1',5);
INSERT INTO "tag" VALUES('day 1',6);
INSERT INTO "tag" VALUES('day 1',7);
INSERT INTO "tag" VALUES('day 1',8);
INSERT INTO "tag" VALUES('day 1',9);
INSERT INTO "tag" VALUES('day 1',10);
INSERT INTO "tag" VALUES('day 1',11);
INSERT INTO "tag" VALUES('day 1',12);
INSERT INTO "tag" VALUES('day 1',13);
INSERT INTO "tag" VALUES('day 1',14);
INSERT INTO "tag" VALUES('day 1',15);
INSERT INTO "tag" VALUES('day 2',16);
INSERT INTO "tag" VALUES('day 6',17);
INSERT INTO "tag" VALUES('day 6',18);
INSERT INTO "tag" VALUES('day 6',19);
INSERT INTO "tag" VALUES('day 6',20);
INSERT INTO "tag" VALUES('day 6',21);
INSERT INTO "tag" VALUES('day 6',22);
INSERT INTO "tag" VALUES('day 6',23);
INSERT INTO "tag" VALUES('day 6',24);
INSERT INTO "tag" VALUES('day 6',25);
INSERT INTO "tag" VALUES('day 6',26);
INSERT INTO "tag" VALUES('day 6',27);
INSERT INTO "tag" VALUES('day 6',28);
INSERT INTO "tag" VALUES('day 6',29);
INSERT INTO "tag" VALUES('day 6',30);
INSERT INTO "tag" VALUES('day 6',31);
INSERT INTO "tag" VALUES('day 6',32);
INSERT INTO "tag" VALUES('day 6',33);
INSERT INTO "tag" VALUES('day 6',34);
INSERT INTO "tag" VALUES('day 6',35);
INSERT INTO "tag" VALUES('day 6',36);
INSERT INTO "tag" VALUES('day 6',37);
INSERT INTO "tag" VALUES('day 6',38);
INSERT INTO "tag" VALUES('day 7',39);
INSERT INTO "tag" VALUES('day 7',40);
INSERT INTO "tag" VALUES('day 7',41);
INSERT INTO "tag" VALUES('day 7',42);
INSERT INTO "tag" VALUES('day 7',43);
INSERT INTO "tag" VALUES('day 7',44);
INSERT INTO "tag" VALUES('day 7',45);
INSERT INTO "tag" VALUES('day 7',46);
INSERT INTO "tag" VALUES('day 7',47);
INSERT INTO "tag" VALUES('day 7',48);
INSERT INTO "tag" VALUES('day 7',49);
INSERT INTO "tag" VALUES('day 7',50);
INSERT INTO "tag" VALUES('day 7',51);
INSERT INTO "tag" VALUES('day 7',52);
INSERT INTO "tag" VALUES('day 7',53);
INSERT INTO "tag" VALUES('day 7',54);
INSERT INTO "tag" VALUES('day 7',55);
INSERT INTO "tag" VALUES('day 7',56);
INSERT INTO "tag" VALUES('day 7',57);
INSERT INTO "tag" VALUES('day 7',58);
INSERT INTO "tag" VALUES('day-end:',16);
INSERT INTO "tag" VALUES('day-end:',39);
INSERT INTO "tag" VALUES('day-end:30',16);
INSERT INTO "tag" VALUES('day-end:30 ',16);
INSERT INTO "tag" VALUES('day-end:46',39);
INSERT INTO "tag" VALUES('day-end:46 ',39);
INSERT INTO "tag" VALUES('garden',28);
INSERT INTO "tag" VALUES('garden',29);
INSERT INTO "tag" VALUES('garden exists',28);
INSERT INTO "tag" VALUES('garden plants',29);
INSERT INTO "tag" VALUES('garden state',28);
INSERT INTO "tag" VALUES('garden state',29);
INSERT INTO "tag" VALUES('garden:',28);
INSERT INTO "tag" VALUES('garden:',29);
INSERT INTO "tag" VALUES('group:',9);
INSERT INTO "tag" VALUES('group:',31);
INSERT INTO "tag" VALUES('group:',53);
INSERT INTO "tag" VALUES('group:24',9);
INSERT INTO "tag" VALUES('group:24',31);
INSERT INTO "tag" VALUES('group:24',53);
INSERT INTO "tag" VALUES('group:24 ',9);
INSERT INTO "tag" VALUES('group:24 disposition',31);
INSERT INTO "tag" VALUES('group:24 hidden',53);
INSERT INTO "tag" VALUES('group:24 trust',31);
INSERT INTO "tag" VALUES('item:',9);
INSERT INTO "tag" VALUES('item:',10);
INSERT INTO "tag" VALUES('item:',11);
INSERT INTO "tag" VALUES('item:',13);
INSERT INTO "tag" VALUES('item:',16);
INSERT INTO "tag" VALUES('item:',17);
INSERT INTO "tag" VALUES('item:',18);
INSERT INTO "tag" VALUES('item:',19);
INSERT INTO "tag" VALUES('item:',20);
INSERT INTO "tag" VALUES('item:',21);
INSERT INTO "tag" VALUES('item:',22);
INSERT INTO "tag" VALUES('item:',23);
INSERT INTO "tag" VALUES('item:',26);
INSERT INTO "tag" VALUES('item:',29);
INSERT INTO "tag" VALUES('item:',36);
INSERT INTO "tag" VALUES('item:',45);
INSERT INTO "tag" VALUES('item:',49);
INSERT INTO "tag" VALUES('item:',50);
INSERT INTO "tag" VALUES('item:',51);
INSERT INTO "tag" VALUES('item:',58);
INSERT INTO "tag" VALUES('item:10',9);
INSERT INTO "tag" VALUES('item:10 ',9);
INSERT INTO "tag" VALUES('item:11',9);
INSERT INTO "tag" VALUES('item:11',11);
INSERT INTO "tag" VALUES('item:11 ',9);
INSERT INTO "tag" VALUES('item:11 ',11);
INSERT INTO "tag" VALUES('item:26',11);
INSERT INTO "tag" VALUES('item:26 ',11);
INSERT INTO "tag" VALUES('item:27',13);
INSERT INTO "tag" VALUES('item:27 ',13);
INSERT INTO "tag" VALUES('item:28',13);
INSERT INTO "tag" VALUES('item:28',49);
INSERT INTO "tag" VALUES('item:28 ',13);
INSERT INTO "tag" VALUES('item:28 count',49);
INSERT INTO "tag" VALUES('item:31',17);
INSERT INTO "tag" VALUES('item:31',49);
INSERT INTO "tag" VALUES('item:31',50);
INSERT INTO "tag" VALUES('item:31 ',17);
INSERT INTO "tag" VALUES('item:31 count',49);
INSERT INTO "tag" VALUES('item:31 count',50);
INSERT INTO "tag" VALUES('item:32',17);
INSERT INTO "tag" VALUES('item:32',50);
INSERT INTO "tag" VALUES('item:32 ',17);
INSERT INTO "tag" VALUES('item:32 count',50);
INSERT INTO "tag" VALUES('item:33',18);
INSERT INTO "tag" VALUES('item:33 ',18);
INSERT INTO "tag" VALUES('item:34',19);
INSERT INTO "tag" VALUES('item:34 ',19);
INSERT INTO "tag" VALUES('item:35',20);
INSERT INTO "tag" VALUES('item:35 ',20);
INSERT INTO "tag" VALUES('item:36',21);
INSERT INTO "tag" VALUES('item:36',29);
INSERT INTO "tag" VALUES('item:36 ',21);
INSERT INTO "tag" VALUES('item:36 count',29);
INSERT INTO "tag" VALUES('item:37',22);
INSERT INTO "tag" VALUES('item:37 ',22);
INSERT INTO "tag" VALUES('item:42',26);
INSERT INTO "tag" VALUES('item:42 ',26);
INSERT INTO "tag" VALUES('item:48',49);
INSERT INTO "tag" VALUES('item:48',51);
INSERT INTO "tag" VALUES('item:48 ',49);
INSERT INTO "tag" VALUES('item:48 ',51);
INSERT INTO "tag" VALUES('item:49',50);
INSERT INTO "tag" VALUES('item:49 ',50);
INSERT INTO "tag" VALUES('item:6',9);
INSERT INTO "tag" VALUES('item:6',16);
INSERT INTO "tag" VALUES('item:6',17);
INSERT INTO "tag" VALUES('item:6',36);
INSERT INTO "tag" VALUES('item:6 ',9);
INSERT INTO "tag" VALUES('item:6 count',16);
INSERT INTO "tag" VALUES('item:6 count',17);
INSERT INTO "tag" VALUES('item:6 count',36);
INSERT INTO "tag" VALUES('item:7',9);
INSERT INTO "tag" VALUES('item:7',10);
INSERT INTO "tag" VALUES('item:7',16);
INSERT INTO "tag" VALUES('item:7',17);
INSERT INTO "tag" VALUES('item:7',36);
INSERT INTO "tag" VALUES('item:7',45);
INSERT INTO "tag" VALUES('item:7',58);
INSERT INTO "tag" VALUES('item:7 ',9);
INSERT INTO "tag" VALUES('item:7 count',10);
INSERT INTO "tag" VALUES('item:7 count',16);
INSERT INTO "tag" VALUES('item:7 count',17);
INSERT INTO "tag" VALUES('item:7 count',36);
INSERT INTO "tag" VALUES('item:7 count',45);
INSERT INTO "tag" VALUES('item:7 count',58);
INSERT INTO "tag" VALUES('item:8',9);
INSERT INTO "tag" VALUES('item:8',13);
INSERT INTO "tag" VALUES('item:8 ',9);
INSERT INTO "tag" VALUES('item:8 count',13);
INSERT INTO "tag" VALUES('item:9',9);
INSERT INTO "tag" VALUES('item:9',23);
INSERT INTO "tag" VALUES('item:9 ',9);
INSERT INTO "tag" VALUES('item:9 durability',23);
INSERT INTO "tag" VALUES('meters',15);
INSERT INTO "tag" VALUES('meters',16);
INSERT INTO "tag" VALUES('meters',25);
INSERT INTO "tag" VALUES('meters',26);
INSERT INTO "tag" VALUES('meters',33);
INSERT INTO "tag" VALUES('meters',39);
INSERT INTO "tag" VALUES('meters',52);
INSERT INTO "tag" VALUES('meters heard',25);
INSERT INTO "tag" VALUES('meters heard',33);
INSERT INTO "tag" VALUES('meters heard',52);
INSERT INTO "tag" VALUES('meters made',25);
INSERT INTO "tag" VALUES('meters made',26);
INSERT INTO "tag" VALUES('meters made',39);
INSERT INTO "tag" VALUES('meters made',52);
INSERT INTO "tag" VALUES('meters made.argument',52);
INSERT INTO "tag" VALUES('meters made.building',25);
INSERT INTO "tag" VALUES('meters made.building',26);
INSERT INTO "tag" VALUES('meters made.building',39);
INSERT INTO "tag" VALUES('meters since_siege',15);
INSERT INTO "tag" VALUES('meters since_siege',16);
INSERT INTO "tag" VALUES('meters since_siege',33);
INSERT INTO "tag" VALUES('meters since_siege',39);
INSERT INTO "tag" VALUES('meters yesterday',16);
INSERT INTO "tag" VALUES('meters yesterday',39);
INSERT INTO "tag" VALUES('meters:',15);
INSERT INTO "tag" VALUES('meters:',16);
INSERT INTO "tag" VALUES('meters:',25);
INSERT INTO "tag" VALUES('meters:',26);
INSERT INTO "tag" VALUES('meters:',33);
INSERT INTO "tag" VALUES('meters:',39);
INSERT INTO "tag" VALUES('meters:',52);
INSERT INTO "tag" VALUES('neighbour:',5);
INSERT INTO "tag" VALUES('neighbour:5',5);
INSERT INTO "tag" VALUES('neighbour:5 ',5);
INSERT INTO "tag" VALUES('night:',15);
INSERT INTO "tag" VALUES('night:',33);
INSERT INTO "tag" VALUES('night:29',15);
INSERT INTO "tag" VALUES('night:29 ',15);
INSERT INTO "tag" VALUES('night:45',33);
INSERT INTO "tag" VALUES('night:45 ',33);
INSERT INTO "tag" VALUES('page:',9);
INSERT INTO "tag" VALUES('page:',15);
INSERT INTO "tag" VALUES('page:',26);
INSERT INTO "tag" VALUES('page:',33);
INSERT INTO "tag" VALUES('page:',40);
INSERT INTO "tag" VALUES('page:',53);
INSERT INTO "tag" VALUES('page:25',9);
INSERT INTO "tag" VALUES('page:25',15);
INSERT INTO "tag" VALUES('page:25 ',9);
INSERT INTO "tag" VALUES('page:25 lines',15);
INSERT INTO "tag" VALUES('page:40',26);
INSERT INTO "tag" VALUES('page:40',33);
INSERT INTO "tag" VALUES('page:40 ',26);
INSERT INTO "tag" VALUES('page:40 lines',33);
INSERT INTO "tag" VALUES('page:47',40);
INSERT INTO "tag" VALUES('page:47',53);
INSERT INTO "tag" VALUES('page:47 ',40);
INSERT INTO "tag" VALUES('page:47 lines',53);
INSERT INTO "tag" VALUES('person:',1);
INSERT INTO "tag" VALUES('person:',2);
INSERT INTO "tag" VALUES('person:',3);
INSERT INTO "tag" VALUES('person:',4);
INSERT INTO "tag" VALUES('person:',9);
INSERT INTO "tag" VALUES('person:',10);
INSERT INTO "tag" VALUES('person:',11);
INSERT INTO "tag" VALUES('person:',12);
INSERT INTO "tag" VALUES('person:',13);
INSERT INTO "tag" VALUES('person:',16);
INSERT INTO "tag" VALUES('person:',23);
INSERT INTO "tag" VALUES('person:',24);
INSERT INTO "tag" VALUES('person:',25);
INSERT INTO "tag" VALUES('person:',26);
INSERT INTO "tag" VALUES('person:',27);
INSERT INTO "tag" VALUES('person:',28);
INSERT INTO "tag" VALUES('person:',29);
INSERT INTO "tag" VALUES('person:',30);
INSERT INTO "tag" VALUES('person:',35);
INSERT INTO "tag" VALUES('person:',36);
INSERT INTO "tag" VALUES('person:',39);
INSERT INTO "tag" VALUES('person:',49);
INSERT INTO "tag" VALUES('person:',50);
INSERT INTO "tag" VALUES('person:',51);
INSERT INTO "tag" VALUES('person:1',1);
INSERT INTO "tag" VALUES('person:1',10);
INSERT INTO "tag" VALUES('person:1',11);
INSERT INTO "tag" VALUES('person:1',12);
INSERT INTO "tag" VALUES('person:1',16);
INSERT INTO "tag" VALUES('person:1',23);
INSERT INTO "tag" VALUES('person:1',24);
INSERT INTO "tag" VALUES('person:1',25);
INSERT INTO "tag" VALUES('person:1',26);
INSERT INTO "tag" VALUES('person:1',29);
INSERT INTO "tag" VALUES('person:1',35);
INSERT INTO "tag" VALUES('person:1',36);
INSERT INTO "tag" VALUES('person:1',39);
INSERT INTO "tag" VALUES('person:1',49);
INSERT INTO "tag" VALUES('person:1',50);
INSERT INTO "tag" VALUES('person:1',51);
INSERT INTO "tag" VALUES('person:1',53);
INSERT INTO "tag" VALUES('person:1 ',1);
INSERT INTO "tag" VALUES('person:1 body',11);
INSERT INTO "tag" VALUES('person:1 nourishment',16);
INSERT INTO "tag" VALUES('person:1 pe',10);
INSERT INTO "tag" VALUES('person:1 pe',11);
INSERT INTO "tag" VALUES('person:1 pe',12);
INSERT INTO "tag" VALUES('person:1 pe',16);
INSERT INTO "tag" VALUES('person:1 pe',25);
INSERT INTO "tag" VALUES('person:1 pe',26);
INSERT INTO "tag" VALUES('person:1 pe',29);
INSERT INTO "tag" VALUES('person:1 pe',35);
INSERT INTO "tag" VALUES('person:1 pe',39);
INSERT INTO "tag" VALUES('person:1 pe',49);
INSERT INTO "tag" VALUES('person:1 pe',50);
INSERT INTO "tag" VALUES('person:1 pe',51);
INSERT INTO "tag" VALUES('person:1 resolved_to',23);
INSERT INTO "tag" VALUES('person:1 rested_on',16);
INSERT INTO "tag" VALUES('person:1 rested_on',39);
INSERT INTO "tag" VALUES('person:1 skills',12);
INSERT INTO "tag" VALUES('person:1 skills',24);
INSERT INTO "tag" VALUES('person:1 skills',25);
INSERT INTO "tag" VALUES('person:1 skills',26);
INSERT INTO "tag" VALUES('person:1 skills',29);
INSERT INTO "tag" VALUES('person:1 skills.composting',25);
INSERT INTO "tag" VALUES('person:1 skills.composting',26);
INSERT INTO "tag" VALUES('person:1 skills.first-aid',24);
INSERT INTO "tag" VALUES('person:1 skills.gardening',24);
INSERT INTO "tag" VALUES('person:1 skills.gardening',29);
INSERT INTO "tag" VALUES('person:1 skills.shelter-building',12);
INSERT INTO "tag" VALUES('person:1 slept_from',39);
INSERT INTO "tag" VALUES('person:1 stress',23);
INSERT INTO "tag" VALUES('person:1 stress',26);
INSERT INTO "tag" VALUES('person:1 stress',35);
INSERT INTO "tag" VALUES('person:1 today',10);
INSERT INTO "tag" VALUES('person:1 today',11);
INSERT INTO "tag" VALUES('person:1 today',12);
INSERT INTO "tag" VALUES('person:1 today',16);
INSERT INTO "tag" VALUES('person:1 today',25);
INSERT INTO "tag" VALUES('person:1 today',26);
INSERT INTO "tag" VALUES('person:1 today',29);
INSERT INTO "tag" VALUES('person:1 today',35);
INSERT INTO "tag" VALUES('person:1 today',36);
INSERT INTO "tag" VALUES('person:1 today',39);
INSERT INTO "tag" VALUES('person:1 today',49);
INSERT INTO "tag" VALUES('person:1 today',50);
INSERT INTO "tag" VALUES('person:1 today',51);
INSERT INTO "tag" VALUES('person:1 today.majors',12);
INSERT INTO "tag" VALUES('person:1 today.majors',16);
INSERT INTO "tag" VALUES('person:1 today.majors',25);
INSERT INTO "tag" VALUES('person:1 today.majors',26);
INSERT INTO "tag" VALUES('person:1 today.majors',39);
INSERT INTO "tag" VALUES('person:1 today.majors',51);
INSERT INTO "tag" VALUES('person:1 today.minors',10);
INSERT INTO "tag" VALUES('person:1 today.minors',11);
INSERT INTO "tag" VALUES('person:1 today.minors',16);
INSERT INTO "tag" VALUES('person:1 today.minors',29);
INSERT INTO "tag" VALUES('person:1 today.minors',35);
INSERT INTO "tag" VALUES('person:1 today.minors',39);
INSERT INTO "tag" VALUES('person:1 today.minors',49);
INSERT INTO "tag" VALUES('person:1 today.minors',50);
INSERT INTO "tag" VALUES('person:1 today.once',35);
INSERT INTO "tag" VALUES('person:1 today.once',36);
INSERT INTO "tag" VALUES('person:1 today.once',39);
INSERT INTO "tag" VALUES('person:1 woke_at',39);
INSERT INTO "tag" VALUES('person:2',2);
INSERT INTO "tag" VALUES('person:2',9);
INSERT INTO "tag" VALUES('person:2',13);
INSERT INTO "tag" VALUES('person:2',16);
INSERT INTO "tag" VALUES('person:2',23);
INSERT INTO "tag" VALUES('person:2',26);
INSERT INTO "tag" VALUES('person:2',27);
INSERT INTO "tag" VALUES('person:2',28);
INSERT INTO "tag" VALUES('person:2',30);
INSERT INTO "tag" VALUES('person:2',36);
INSERT INTO "tag" VALUES('person:2',39);
INSERT INTO "tag" VALUES('person:2',52);
INSERT INTO "tag" VALUES('person:2',53);
INSERT INTO "tag" VALUES('person:2 ',2);
INSERT INTO "tag" VALUES('person:2 injuries',30);
INSERT INTO "tag" VALUES('person:2 looks',9);
INSERT INTO "tag" VALUES('person:2 morale',26);
INSERT INTO "tag" VALUES('person:2 nourishment',16);
INSERT INTO "tag" VALUES('person:2 pe',13);
INSERT INTO "tag" VALUES('person:2 pe',16);
INSERT INTO "tag" VALUES('person:2 pe',27);
INSERT INTO "tag" VALUES('person:2 pe',28);
INSERT INTO "tag" VALUES('person:2 pe',39);
INSERT INTO "tag" VALUES('person:2 resolved_to',23);
INSERT INTO "tag" VALUES('person:2 rested_on',16);
INSERT INTO "tag" VALUES('person:2 rested_on',39);
INSERT INTO "tag" VALUES('person:2 skills',27);
INSERT INTO "tag" VALUES('person:2 skills.shelter-building',27);
INSERT INTO "tag" VALUES('person:2 slept_from',39);
INSERT INTO "tag" VALUES('person:2 stress',23);
INSERT INTO "tag" VALUES('person:2 stress',30);
INSERT INTO "tag" VALUES('person:2 today',13);
INSERT INTO "tag" VALUES('person:2 today',16);
INSERT INTO "tag" VALUES('person:2 today',27);
INSERT INTO "tag" VALUES('person:2 today',28);
INSERT INTO "tag" VALUES('person:2 today',36);
INSERT INTO "tag" VALUES('person:2 today',39);
INSERT INTO "tag" VALUES('person:2 today.majors',13);
INSERT INTO "tag" VALUES('person:2 today.majors',16);
INSERT INTO "tag" VALUES('person:2 today.majors',27);
INSERT INTO "tag" VALUES('person:2 today.majors',28);
INSERT INTO "tag" VALUES('person:2 today.majors',39);
INSERT INTO "tag" VALUES('person:2 today.once',36);
INSERT INTO "tag" VALUES('person:2 today.once',39);
INSERT INTO "tag" VALUES('person:2 woke_at',39);
INSERT INTO "tag" VALUES('person:3',3);
INSERT INTO "tag" VALUES('person:3',9);
INSERT INTO "tag" VALUES('person:3',13);
INSERT INTO "tag" VALUES('person:3',16);
INSERT INTO "tag" VALUES('person:3',23);
INSERT INTO "tag" VALUES('person:3',25);
INSERT INTO "tag" VALUES('person:3',26);
INSERT INTO "tag" VALUES('person:3',35);
INSERT INTO "tag" VALUES('person:3',36);
INSERT INTO "tag" VALUES('person:3',39);
INSERT INTO "tag" VALUES('person:3 ',3);
INSERT INTO "tag" VALUES('person:3 looks',9);
INSERT INTO "tag" VALUES('person:3 morale',23);
INSERT INTO "tag" VALUES('person:3 morale',26);
INSERT INTO "tag" VALUES('person:3 morale',35);
INSERT INTO "tag" VALUES('person:3 nourishment',16);
INSERT INTO "tag" VALUES('person:3 pe',13);
INSERT INTO "tag" VALUES('person:3 pe',16);
INSERT INTO "tag" VALUES('person:3 pe',25);
INSERT INTO "tag" VALUES('person:3 pe',26);
INSERT INTO "tag" VALUES('person:3 pe',39);
INSERT INTO "tag" VALUES('person:3 rested_on',16);
INSERT INTO "tag" VALUES('person:3 rested_on',39);
INSERT INTO "tag" VALUES('person:3 skills',25);
INSERT INTO "tag" VALUES('person:3 skills',26);
INSERT INTO "tag" VALUES('person:3 skills.composting',25);
INSERT INTO "tag" VALUES('person:3 skills.composting',26);
INSERT INTO "tag" VALUES('person:3 slept_from',39);
INSERT INTO "tag" VALUES('person:3 stress',26);
INSERT INTO "tag" VALUES('person:3 stress',35);
INSERT INTO "tag" VALUES('person:3 today',13);
INSERT INTO "tag" VALUES('person:3 today',16);
INSERT INTO "tag" VALUES('person:3 today',25);
INSERT INTO "tag" VALUES('person:3 today',26);
INSERT INTO "tag" VALUES('person:3 today',36);
INSERT INTO "tag" VALUES('person:3 today',39);
INSERT INTO "tag" VALUES('person:3 today.majors',13);
INSERT INTO "tag" VALUES('person:3 today.majors',16);
INSERT INTO "tag" VALUES('person:3 today.majors',25);
INSERT INTO "tag" VALUES('person:3 today.majors',26);
INSERT INTO "tag" VALUES('person:3 today.majors',39);
INSERT INTO "tag" VALUES('person:3 today.once',36);
INSERT INTO "tag" VALUES('person:3 today.once',39);
INSERT INTO "tag" VALUES('person:3 woke_at',39);
INSERT INTO "tag" VALUES('person:4',4);
INSERT INTO "tag" VALUES('person:4',16);
INSERT INTO "tag" VALUES('person:4',26);
INSERT INTO "tag" VALUES('person:4',36);
INSERT INTO "tag" VALUES('person:4',39);
INSERT INTO "tag" VALUES('person:4 ',4);
INSERT INTO "tag" VALUES('person:4 morale',26);
INSERT INTO "tag" VALUES('person:4 nourishment',16);
INSERT INTO "tag" VALUES('person:4 pe',16);
INSERT INTO "tag" VALUES('person:4 rested_on',16);
INSERT INTO "tag" VALUES('person:4 rested_on',39);
INSERT INTO "tag" VALUES('person:4 slept_from',39);
INSERT INTO "tag" VALUES('person:4 stress',16);
INSERT INTO "tag" VALUES('person:4 stress',39);
INSERT INTO "tag" VALUES('person:4 today',36);
INSERT INTO "tag" VALUES('person:4 today',39);
INSERT INTO "tag" VALUES('person:4 today.once',36);
INSERT INTO "tag" VALUES('person:4 today.once',39);
INSERT INTO "tag" VALUES('person:4 woke_at',39);
INSERT INTO "tag" VALUES('place:',9);
INSERT INTO "tag" VALUES('place:',13);
INSERT INTO "tag" VALUES('place:12',9);
INSERT INTO "tag" VALUES('place:12 ',9);
INSERT INTO "tag" VALUES('place:13',9);
INSERT INTO "tag" VALUES('place:13 ',9);
INSERT INTO "tag" VALUES('place:14',9);
INSERT INTO "tag" VALUES('place:14',13);
INSERT INTO "tag" VALUES('place:14 ',9);
INSERT INTO "tag" VALUES('place:14 state',13);
INSERT INTO "tag" VALUES('place:14 visits',13);
INSERT INTO "tag" VALUES('place:15',9);
INSERT INTO "tag" VALUES('place:15',53);
INSERT INTO "tag" VALUES('place:15 ',9);
INSERT INTO "tag" VALUES('place:16',9);
INSERT INTO "tag" VALUES('place:16 ',9);
INSERT INTO "tag" VALUES('place:17',9);
INSERT INTO "tag" VALUES('place:17 ',9);
INSERT INTO "tag" VALUES('place:18',9);
INSERT INTO "tag" VALUES('place:18 ',9);
INSERT INTO "tag" VALUES('place:19',9);
INSERT INTO "tag" VALUES('place:19 ',9);
INSERT INTO "tag" VALUES('place:20',9);
INSERT INTO "tag" VALUES('place:20 ',9);
INSERT INTO "tag" VALUES('place:21',9);
INSERT INTO "tag" VALUES('place:21 ',9);
INSERT INTO "tag" VALUES('place:22',9);
INSERT INTO "tag" VALUES('place:22 ',9);
INSERT INTO "tag" VALUES('place:23',9);
INSERT INTO "tag" VALUES('place:23 ',9);
INSERT INTO "tag" VALUES('project:',25);
INSERT INTO "tag" VALUES('project:',26);
INSERT INTO "tag" VALUES('project:',27);
INSERT INTO "tag" VALUES('project:38',25);
INSERT INTO "tag" VALUES('project:38',26);
INSERT INTO "tag" VALUES('project:38 ',25);
INSERT INTO "tag" VALUES('project:38 progress',26);
INSERT INTO "tag" VALUES('project:43',27);
INSERT INTO "tag" VALUES('project:43 ',27);
INSERT INTO "tag" VALUES('prompt:',53);
INSERT INTO "tag" VALUES('prompt:50',53);
INSERT INTO "tag" VALUES('prompt:50 ',53);
INSERT INTO "tag" VALUES('routine',10);
INSERT INTO "tag" VALUES('routine',15);
INSERT INTO "tag" VALUES('routine',16);
INSERT INTO "tag" VALUES('routine',26);
INSERT INTO "tag" VALUES('routine',33);
INSERT INTO "tag" VALUES('routine',34);
INSERT INTO "tag" VALUES('routine',36);
INSERT INTO "tag" VALUES('routine',37);
INSERT INTO "tag" VALUES('routine',38);
INSERT INTO "tag" VALUES('routine',39);
INSERT INTO "tag" VALUES('routine',41);
INSERT INTO "tag" VALUES('routine',42);
INSERT INTO "tag" VALUES('routine',43);
INSERT INTO "tag" VALUES('routine',44);
INSERT INTO "tag" VALUES('routine',45);
INSERT INTO "tag" VALUES('routine',46);
INSERT INTO "tag" VALUES('routine',47);
INSERT INTO "tag" VALUES('routine',48);
INSERT INTO "tag" VALUES('routine',53);
INSERT INTO "tag" VALUES('routine attacked',16);
INSERT INTO "tag" VALUES('routine done',34);
INSERT INTO "tag" VALUES('routine done',36);
INSERT INTO "tag" VALUES('routine done',37);
INSERT INTO "tag" VALUES('routine done',38);
INSERT INTO "tag" VALUES('routine done',39);
INSERT INTO "tag" VALUES('routine done',41);
INSERT INTO "tag" VALUES('routine done',42);
INSERT INTO "tag" VALUES('routine done',43);
INSERT INTO "tag" VALUES('routine done',44);
INSERT INTO "tag" VALUES('routine done',45);
INSERT INTO "tag" VALUES('routine done',46);
INSERT INTO "tag" VALUES('routine done',47);
INSERT INTO "tag" VALUES('routine done',48);
INSERT INTO "tag" VALUES('routine done',53);
INSERT INTO "tag" VALUES('routine dusk',26);
INSERT INTO "tag" VALUES('routine dusk',39);
INSERT INTO "tag" VALUES('routine marks',10);
INSERT INTO "tag" VALUES('routine marks',15);
INSERT INTO "tag" VALUES('routine marks',16);
INSERT INTO "tag" VALUES('routine marks',26);
INSERT INTO "tag" VALUES('routine marks',33);
INSERT INTO "tag" VALUES('routine marks',39);
INSERT INTO "tag" VALUES('routine:',10);
INSERT INTO "tag" VALUES('routine:',15);
INSERT INTO "tag" VALUES('routine:',16);
INSERT INTO "tag" VALUES('routine:',26);
INSERT INTO "tag" VALUES('routine:',33);
INSERT INTO "tag" VALUES('routine:',34);
INSERT INTO "tag" VALUES('routine:',36);
INSERT INTO "tag" VALUES('routine:',37);
INSERT INTO "tag" VALUES('routine:',38);
INSERT INTO "tag" VALUES('routine:',39);
INSERT INTO "tag" VALUES('routine:',41);
INSERT INTO "tag" VALUES('routine:',42);
INSERT INTO "tag" VALUES('routine:',43);
INSERT INTO "tag" VALUES('routine:',44);
INSERT INTO "tag" VALUES('routine:',45);
INSERT INTO "tag" VALUES('routine:',46);
INSERT INTO "tag" VALUES('routine:',47);
INSERT INTO "tag" VALUES('routine:',48);
INSERT INTO "tag" VALUES('routine:',53);
INSERT INTO "tag" VALUES('rule gritty',31);
INSERT INTO "tag" VALUES('rule gritty.trust',31);
INSERT INTO "tag" VALUES('rule public',1);
INSERT INTO "tag" VALUES('rule public',2);
INSERT INTO "tag" VALUES('rule public',3);
INSERT INTO "tag" VALUES('rule public',4);
INSERT INTO "tag" VALUES('rule public',5);
INSERT INTO "tag" VALUES('rule public',6);
INSERT INTO "tag" VALUES('rule public',7);
INSERT INTO "tag" VALUES('rule public',8);
INSERT INTO "tag" VALUES('rule public',9);
INSERT INTO "tag" VALUES('rule public',10);
INSERT INTO "tag" VALUES('rule public',11);
INSERT INTO "tag" VALUES('rule public',12);
INSERT INTO "tag" VALUES('rule public',13);
INSERT INTO "tag" VALUES('rule public',14);
INSERT INTO "tag" VALUES('rule public',15);
INSERT INTO "tag" VALUES('rule public',16);
INSERT INTO "tag" VALUES('rule public',18);
INSERT INTO "tag" VALUES('rule public',19);
INSERT INTO "tag" VALUES('rule public',20);
INSERT INTO "tag" VALUES('rule public',21);
INSERT INTO "tag" VALUES('rule public',22);
INSERT INTO "tag" VALUES('rule public',25);
INSERT INTO "tag" VALUES('rule public',26);
INSERT INTO "tag" VALUES('rule public',27);
INSERT INTO "tag" VALUES('rule public',28);
INSERT INTO "tag" VALUES('rule public',29);
INSERT INTO "tag" VALUES('rule public',30);
INSERT INTO "tag" VALUES('rule public',33);
INSERT INTO "tag" VALUES('rule public',34);
INSERT INTO "tag" VALUES('rule public',35);
INSERT INTO "tag" VALUES('rule public',36);
INSERT INTO "tag" VALUES('rule public',39);
INSERT INTO "tag" VALUES('rule public',40);
INSERT INTO "tag" VALUES('rule public',42);
INSERT INTO "tag" VALUES('rule public',45);
INSERT INTO "tag" VALUES('rule public',49);
INSERT INTO "tag" VALUES('rule public',50);
INSERT INTO "tag" VALUES('rule public',51);
INSERT INTO "tag" VALUES('rule public',52);
INSERT INTO "tag" VALUES('rule public',53);
INSERT INTO "tag" VALUES('rule public',55);
INSERT INTO "tag" VALUES('rule public',56);
INSERT INTO "tag" VALUES('rule siege',1);
INSERT INTO "tag" VALUES('rule siege',2);
INSERT INTO "tag" VALUES('rule siege',3);
INSERT INTO "tag" VALUES('rule siege',4);
INSERT INTO "tag" VALUES('rule siege',5);
INSERT INTO "tag" VALUES('rule siege',6);
INSERT INTO "tag" VALUES('rule siege',7);
INSERT INTO "tag" VALUES('rule siege',8);
INSERT INTO "tag" VALUES('rule siege',9);
INSERT INTO "tag" VALUES('rule siege',10);
INSERT INTO "tag" VALUES('rule siege',11);
INSERT INTO "tag" VALUES('rule siege',12);
INSERT INTO "tag" VALUES('rule siege',13);
INSERT INTO "tag" VALUES('rule siege',14);
INSERT INTO "tag" VALUES('rule siege',15);
INSERT INTO "tag" VALUES('rule siege',16);
INSERT INTO "tag" VALUES('rule siege',25);
INSERT INTO "tag" VALUES('rule siege',26);
INSERT INTO "tag" VALUES('rule siege',27);
INSERT INTO "tag" VALUES('rule siege',28);
INSERT INTO "tag" VALUES('rule siege',29);
INSERT INTO "tag" VALUES('rule siege',30);
INSERT INTO "tag" VALUES('rule siege',31);
INSERT INTO "tag" VALUES('rule siege',33);
INSERT INTO "tag" VALUES('rule siege',34);
INSERT INTO "tag" VALUES('rule siege',35);
INSERT INTO "tag" VALUES('rule siege',36);
INSERT INTO "tag" VALUES('rule siege',37);
INSERT INTO "tag" VALUES('rule siege',38);
INSERT INTO "tag" VALUES('rule siege',39);
INSERT INTO "tag" VALUES('rule siege',40);
INSERT INTO "tag" VALUES('rule siege',41);
INSERT INTO "tag" VALUES('rule siege',42);
INSERT INTO "tag" VALUES('rule siege',43);
INSERT INTO "tag" VALUES('rule siege',44);
INSERT INTO "tag" VALUES('rule siege',45);
INSERT INTO "tag" VALUES('rule siege',46);
INSERT INTO "tag" VALUES('rule siege',47);
INSERT INTO "tag" VALUES('rule siege',48);
INSERT INTO "tag" VALUES('rule siege',49);
INSERT INTO "tag" VALUES('rule siege',50);
INSERT INTO "tag" VALUES('rule siege',51);
INSERT INTO "tag" VALUES('rule siege',52);
INSERT INTO "tag" VALUES('rule siege',53);
INSERT INTO "tag" VALUES('rule siege.armor',11);
INSERT INTO "tag" VALUES('rule siege.badges',15);
INSERT INTO "tag" VALUES('rule siege.badges',16);
INSERT INTO "tag" VALUES('rule siege.badges',26);
INSERT INTO "tag" VALUES('rule siege.badges',34);
INSERT INTO "tag" VALUES('rule siege.badges',39);
INSERT INTO "tag" VALUES('rule siege.breach',15);
INSERT INTO "tag" VALUES('rule siege.breach',33);
INSERT INTO "tag" VALUES('rule siege.crafting',49);
INSERT INTO "tag" VALUES('rule siege.crafting',50);
INSERT INTO "tag" VALUES('rule siege.crisis',53);
INSERT INTO "tag" VALUES('rule siege.daylight',9);
INSERT INTO "tag" VALUES('rule siege.daylight',12);
INSERT INTO "tag" VALUES('rule siege.daylight',13);
INSERT INTO "tag" VALUES('rule siege.daylight',16);
INSERT INTO "tag" VALUES('rule siege.daylight',25);
INSERT INTO "tag" VALUES('rule siege.daylight',26);
INSERT INTO "tag" VALUES('rule siege.daylight',27);
INSERT INTO "tag" VALUES('rule siege.daylight',28);
INSERT INTO "tag" VALUES('rule siege.daylight',34);
INSERT INTO "tag" VALUES('rule siege.daylight',36);
INSERT INTO "tag" VALUES('rule siege.daylight',37);
INSERT INTO "tag" VALUES('rule siege.daylight',38);
INSERT INTO "tag" VALUES('rule siege.daylight',39);
INSERT INTO "tag" VALUES('rule siege.daylight',41);
INSERT INTO "tag" VALUES('rule siege.daylight',43);
INSERT INTO "tag" VALUES('rule siege.daylight',44);
INSERT INTO "tag" VALUES('rule siege.daylight',46);
INSERT INTO "tag" VALUES('rule siege.daylight',47);
INSERT INTO "tag" VALUES('rule siege.daylight',48);
INSERT INTO "tag" VALUES('rule siege.daylight',51);
INSERT INTO "tag" VALUES('rule siege.downtime',34);
INSERT INTO "tag" VALUES('rule siege.energy',10);
INSERT INTO "tag" VALUES('rule siege.energy',11);
INSERT INTO "tag" VALUES('rule siege.energy',12);
INSERT INTO "tag" VALUES('rule siege.energy',13);
INSERT INTO "tag" VALUES('rule siege.energy',16);
INSERT INTO "tag" VALUES('rule siege.energy',25);
INSERT INTO "tag" VALUES('rule siege.energy',26);
INSERT INTO "tag" VALUES('rule siege.energy',27);
INSERT INTO "tag" VALUES('rule siege.energy',28);
INSERT INTO "tag" VALUES('rule siege.energy',29);
INSERT INTO "tag" VALUES('rule siege.energy',35);
INSERT INTO "tag" VALUES('rule siege.energy',39);
INSERT INTO "tag" VALUES('rule siege.energy',49);
INSERT INTO "tag" VALUES('rule siege.energy',50);
INSERT INTO "tag" VALUES('rule siege.energy',51);
INSERT INTO "tag" VALUES('rule siege.events',16);
INSERT INTO "tag" VALUES('rule siege.garden',9);
INSERT INTO "tag" VALUES('rule siege.garden',28);
INSERT INTO "tag" VALUES('rule siege.garden',29);
INSERT INTO "tag" VALUES('rule siege.garden',45);
INSERT INTO "tag" VALUES('rule siege.horde',15);
INSERT INTO "tag" VALUES('rule siege.horde',33);
INSERT INTO "tag" VALUES('rule siege.infrastructure',10);
INSERT INTO "tag" VALUES('rule siege.injuries',30);
INSERT INTO "tag" VALUES('rule siege.loot',13);
INSERT INTO "tag" VALUES('rule siege.morale',26);
INSERT INTO "tag" VALUES('rule siege.morale',35);
INSERT INTO "tag" VALUES('rule siege.noise',25);
INSERT INTO "tag" VALUES('rule siege.noise',26);
INSERT INTO "tag" VALUES('rule siege.noise',39);
INSERT INTO "tag" VALUES('rule siege.noise',52);
INSERT INTO "tag" VALUES('rule siege.npcs',5);
INSERT INTO "tag" VALUES('rule siege.npcs',9);
INSERT INTO "tag" VALUES('rule siege.perimeter',51);
INSERT INTO "tag" VALUES('rule siege.perimeter-aftermath',16);
INSERT INTO "tag" VALUES('rule siege.perimeter-aftermath',42);
INSERT INTO "tag" VALUES('rule siege.projects',25);
INSERT INTO "tag" VALUES('rule siege.projects',26);
INSERT INTO "tag" VALUES('rule siege.projects',27);
INSERT INTO "tag" VALUES('rule siege.rations',16);
INSERT INTO "tag" VALUES('rule siege.rations',36);
INSERT INTO "tag" VALUES('rule siege.rivals',9);
INSERT INTO "tag" VALUES('rule siege.rivals',31);
INSERT INTO "tag" VALUES('rule siege.rivals',53);
INSERT INTO "tag" VALUES('rule siege.sanitation',16);
INSERT INTO "tag" VALUES('rule siege.sanitation',37);
INSERT INTO "tag" VALUES('rule siege.scent',26);
INSERT INTO "tag" VALUES('rule siege.scent',29);
INSERT INTO "tag" VALUES('rule siege.security',6);
INSERT INTO "tag" VALUES('rule siege.security',7);
INSERT INTO "tag" VALUES('rule siege.security',8);
INSERT INTO "tag" VALUES('rule siege.security',12);
INSERT INTO "tag" VALUES('rule siege.security',14);
INSERT INTO "tag" VALUES('rule siege.setup',1);
INSERT INTO "tag" VALUES('rule siege.setup',2);
INSERT INTO "tag" VALUES('rule siege.setup',3);
INSERT INTO "tag" VALUES('rule siege.setup',4);
INSERT INTO "tag" VALUES('rule siege.setup',9);
INSERT INTO "tag" VALUES('rule siege.skills',12);
INSERT INTO "tag" VALUES('rule siege.skills',25);
INSERT INTO "tag" VALUES('rule siege.skills',26);
INSERT INTO "tag" VALUES('rule siege.skills',27);
INSERT INTO "tag" VALUES('rule siege.skills',29);
INSERT INTO "tag" VALUES('rule siege.stress',16);
INSERT INTO "tag" VALUES('rule siege.stress',26);
INSERT INTO "tag" VALUES('rule siege.stress',30);
INSERT INTO "tag" VALUES('rule siege.stress',35);
INSERT INTO "tag" VALUES('rule siege.stress',39);
INSERT INTO "tag" VALUES('rule siege.travel',13);
INSERT INTO "tag" VALUES('rule siege.weather',9);
INSERT INTO "tag" VALUES('rule siege.weather',16);
INSERT INTO "tag" VALUES('rule siege.weather',40);
INSERT INTO "tag" VALUES('rule table',14);
INSERT INTO "tag" VALUES('rule table',16);
INSERT INTO "tag" VALUES('rule table',17);
INSERT INTO "tag" VALUES('rule table',18);
INSERT INTO "tag" VALUES('rule table',19);
INSERT INTO "tag" VALUES('rule table',20);
INSERT INTO "tag" VALUES('rule table',21);
INSERT INTO "tag" VALUES('rule table',22);
INSERT INTO "tag" VALUES('rule table',23);
INSERT INTO "tag" VALUES('rule table',24);
INSERT INTO "tag" VALUES('rule table',32);
INSERT INTO "tag" VALUES('rule table',39);
INSERT INTO "tag" VALUES('rule table',52);
INSERT INTO "tag" VALUES('rule table',54);
INSERT INTO "tag" VALUES('rule table',55);
INSERT INTO "tag" VALUES('rule table',56);
INSERT INTO "tag" VALUES('rule table',57);
INSERT INTO "tag" VALUES('rule table',58);
INSERT INTO "tag" VALUES('rule table.clock',16);
INSERT INTO "tag" VALUES('rule table.clock',39);
INSERT INTO "tag" VALUES('rule table.corrections',17);
INSERT INTO "tag" VALUES('rule table.corrections',23);
INSERT INTO "tag" VALUES('rule table.corrections',24);
INSERT INTO "tag" VALUES('rule table.corrections',58);
INSERT INTO "tag" VALUES('rule table.dice',55);
INSERT INTO "tag" VALUES('rule table.dice',56);
INSERT INTO "tag" VALUES('rule table.force',14);
INSERT INTO "tag" VALUES('rule table.mend',54);
INSERT INTO "tag" VALUES('rule table.mend',57);
INSERT INTO "tag" VALUES('rule table.noise',52);
INSERT INTO "tag" VALUES('rule table.notes',32);
INSERT INTO "tag" VALUES('rule table.stock',18);
INSERT INTO "tag" VALUES('rule table.stock',19);
INSERT INTO "tag" VALUES('rule table.stock',20);
INSERT INTO "tag" VALUES('rule table.stock',21);
INSERT INTO "tag" VALUES('rule table.stock',22);
INSERT INTO "tag" VALUES('scene:',25);
INSERT INTO "tag" VALUES('scene:',26);
INSERT INTO "tag" VALUES('scene:',52);
INSERT INTO "tag" VALUES('scene:39',25);
INSERT INTO "tag" VALUES('scene:39',26);
INSERT INTO "tag" VALUES('scene:39',52);
INSERT INTO "tag" VALUES('scene:39 ',25);
INSERT INTO "tag" VALUES('scene:39 din',52);
INSERT INTO "tag" VALUES('scene:39 events',26);
INSERT INTO "tag" VALUES('scene:39 events',52);
INSERT INTO "tag" VALUES('scene:39 events.argument',52);
INSERT INTO "tag" VALUES('scene:39 events.building',26);
INSERT INTO "tag" VALUES('siege',15);
INSERT INTO "tag" VALUES('siege',33);
INSERT INTO "tag" VALUES('siege baseline',15);
INSERT INTO "tag" VALUES('siege baseline',33);
INSERT INTO "tag" VALUES('siege day',15);
INSERT INTO "tag" VALUES('siege day',33);
INSERT INTO "tag" VALUES('siege horde',15);
INSERT INTO "tag" VALUES('siege horde',33);
INSERT INTO "tag" VALUES('siege largest',15);
INSERT INTO "tag" VALUES('siege largest',33);
INSERT INTO "tag" VALUES('siege security_before',15);
INSERT INTO "tag" VALUES('siege security_before',33);
INSERT INTO "tag" VALUES('siege settled_chance',15);
INSERT INTO "tag" VALUES('siege settled_chance',33);
INSERT INTO "tag" VALUES('siege:',15);
INSERT INTO "tag" VALUES('siege:',33);
INSERT INTO "tag" VALUES('smell:',26);
INSERT INTO "tag" VALUES('smell:',29);
INSERT INTO "tag" VALUES('smell:41',26);
INSERT INTO "tag" VALUES('smell:41 ',26);
INSERT INTO "tag" VALUES('smell:44',29);
INSERT INTO "tag" VALUES('smell:44 ',29);
INSERT INTO "tag" VALUES('world',1);
INSERT INTO "tag" VALUES('world',9);
INSERT INTO "tag" VALUES('world',13);
INSERT INTO "tag" VALUES('world',15);
INSERT INTO "tag" VALUES('world',16);
INSERT INTO "tag" VALUES('world',17);
INSERT INTO "tag" VALUES('world',23);
INSERT INTO "tag" VALUES('world',26);
INSERT INTO "tag" VALUES('world',34);
INSERT INTO "tag" VALUES('world',37);
INSERT INTO "tag" VALUES('world',39);
INSERT INTO "tag" VALUES('world',40);
INSERT INTO "tag" VALUES('world',53);
INSERT INTO "tag" VALUES('world badges',15);
INSERT INTO "tag" VALUES('world badges',16);
INSERT INTO "tag" VALUES('world badges',26);
INSERT INTO "tag" VALUES('world badges',34);
INSERT INTO "tag" VALUES('world badges',39);
INSERT INTO "tag" VALUES('world begun',9);
INSERT INTO "tag" VALUES('world building',9);
INSERT INTO "tag" VALUES('world earned',26);
INSERT INTO "tag" VALUES('world earned',34);
INSERT INTO "tag" VALUES('world fuel',9);
INSERT INTO "tag" VALUES('world grounds',9);
INSERT INTO "tag" VALUES('world latitude',9);
INSERT INTO "tag" VALUES('world leader',1);
INSERT INTO "tag" VALUES('world month',9);
INSERT INTO "tag" VALUES('world pace',13);
INSERT INTO "tag" VALUES('world quiet_days',16);
INSERT INTO "tag" VALUES('world quiet_days',17);
INSERT INTO "tag" VALUES('world sanitation',16);
INSERT INTO "tag" VALUES('world sanitation',23);
INSERT INTO "tag" VALUES('world sanitation',37);
INSERT INTO "tag" VALUES('world seen',53);
INSERT INTO "tag" VALUES('world setting',9);
INSERT INTO "tag" VALUES('world setup',9);
INSERT INTO "tag" VALUES('world vehicle',9);
INSERT INTO "tag" VALUES('world weather',9);
INSERT INTO "tag" VALUES('world weather',16);
INSERT INTO "tag" VALUES('world weather',40);
INSERT INTO "tag" VALUES('world weather_until',9);
INSERT INTO "tag" VALUES('world weather_until',16);
INSERT INTO "tag" VALUES('world weather_until',40);
INSERT INTO "tag" VALUES('world:',1);
INSERT INTO "tag" VALUES('world:',9);
INSERT INTO "tag" VALUES('world:',13);
INSERT INTO "tag" VALUES('world:',15);
INSERT INTO "tag" VALUES('world:',16);
INSERT INTO "tag" VALUES('world:',17);
INSERT INTO "tag" VALUES('world:',23);
INSERT INTO "tag" VALUES('world:',26);
INSERT INTO "tag" VALUES('world:',34);
INSERT INTO "tag" VALUES('world:',37);
INSERT INTO "tag" VALUES('world:',39);
INSERT INTO "tag" VALUES('world:',40);
INSERT INTO "tag" VALUES('world:',53);
CREATE TABLE touch (
	entry INTEGER NOT NULL, 
	record VARCHAR NOT NULL, 
	"before" VARCHAR, 
	"after" VARCHAR, 
	PRIMARY KEY (entry, record)
);
INSERT INTO "touch" VALUES(1,'serial','{"id":"serial","last":0} e441b374','{"id":"serial","last":1} fd5a8235');
INSERT INTO "touch" VALUES(1,'person:1',NULL,'{"id":"person:1","name":"Inès","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":true,"age":52,"relation":"","animal":"","looks":"","pe":50,"stress":10,"resolved_to":10,"nourishment":"hungry","starving_nights":0,"morale":50,"afflictions":[],"virtues":[],"injuries":[],"skills":{"crafting":{"name":"Crafting","level":"learned","successes":3}},"head":"","body":"","goal":"","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":0,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 278243a2');
INSERT INTO "touch" VALUES(1,'world','{"id":"world","begun":false,"leader":null,"month":"april","latitude":"45","setting":"suburban","town":"","building":"","grounds":"","features":[],"philosophy":"none","weather":"Clear","weather_until":0,"bad_days":0,"quiet_days":0,"suggestions":true,"pace":"normal","pictures":false,"sanitation":60,"problems":[],"mains":true,"vehicle":"","fuel":0,"stash":"","high_roads":0,"low_roads":0,"badges":[],"earned":[],"seen":[],"ending":"none","epilogue":"","played_on":false,"setup":[]} 97b24fe7','{"id":"world","begun":false,"leader":"person:1","month":"april","latitude":"45","setting":"suburban","town":"","building":"","grounds":"","features":[],"philosophy":"none","weather":"Clear","weather_until":0,"bad_days":0,"quiet_days":0,"suggestions":true,"pace":"normal","pictures":false,"sanitation":60,"problems":[],"mains":true,"vehicle":"","fuel":0,"stash":"","high_roads":0,"low_roads":0,"badges":[],"earned":[],"seen":[],"ending":"none","epilogue":"","played_on":false,"setup":[]} f59d1774');
INSERT INTO "touch" VALUES(2,'serial','{"id":"serial","last":1} fd5a8235','{"id":"serial","last":2} d677d1f6');
INSERT INTO "touch" VALUES(2,'person:2',NULL,'{"id":"person:2","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Brave","Clumsy"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":24,"relation":"son","animal":"","looks":"","pe":50,"stress":10,"resolved_to":10,"nourishment":"hungry","starving_nights":0,"morale":85,"afflictions":[],"virtues":[],"injuries":[],"skills":{"melee-weapons":{"name":"Melee Weapons","level":"learned","successes":3}},"head":"","body":"","goal":"find his girlfriend across the river","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":0,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} ed6fad7a');
INSERT INTO "touch" VALUES(3,'serial','{"id":"serial","last":2} d677d1f6','{"id":"serial","last":3} cf6ce0b7');
INSERT INTO "touch" VALUES(3,'person:3',NULL,'{"id":"person:3","name":"Maud","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Compassionate","Erratic"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":61,"relation":"friend","animal":"","looks":"","pe":50,"stress":10,"resolved_to":10,"nourishment":"hungry","starving_nights":0,"morale":70,"afflictions":[],"virtues":[],"injuries":[],"skills":{"first-aid":{"name":"First Aid","level":"learned","successes":3}},"head":"","body":"","goal":"keep an old illness secret","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":0,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 8025a6b7');
INSERT INTO "touch" VALUES(4,'serial','{"id":"serial","last":3} cf6ce0b7','{"id":"serial","last":4} 802d7670');
INSERT INTO "touch" VALUES(4,'person:4',NULL,'{"id":"person:4","name":"Biscuit","hidden":false,"foe":false,"count":1,"letter":"b","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Early Warning"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":30,"relation":"","animal":"dog","looks":"","pe":50,"stress":10,"resolved_to":10,"nourishment":"hungry","starving_nights":0,"morale":85,"afflictions":[],"virtues":[],"injuries":[],"skills":{},"head":"","body":"","goal":"","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":0,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 182df15d');
INSERT INTO "touch" VALUES(5,'serial','{"id":"serial","last":4} 802d7670','{"id":"serial","last":5} 99364731');
INSERT INTO "touch" VALUES(5,'neighbour:5',NULL,'{"id":"neighbour:5","name":"Pruitt","hidden":false,"location":"at the toll house","relation":"neighbour","met":false,"lost":false,"looks":"","traits":[],"goal":"","stress":10} 05d4af37');
INSERT INTO "touch" VALUES(6,'base','{"id":"base","security":15,"weaknesses":[],"perimeter":[],"compromised":false,"furniture_used":false} 6dcc47f1','{"id":"base","security":15,"weaknesses":["scullery door"],"perimeter":[],"compromised":false,"furniture_used":false} f640f595');
INSERT INTO "touch" VALUES(7,'base','{"id":"base","security":15,"weaknesses":["scullery door"],"perimeter":[],"compromised":false,"furniture_used":false} f640f595','{"id":"base","security":15,"weaknesses":["scullery door","towpath window"],"perimeter":[],"compromised":false,"furniture_used":false} 4d4b4be2');
INSERT INTO "touch" VALUES(8,'base','{"id":"base","security":15,"weaknesses":["scullery door","towpath window"],"perimeter":[],"compromised":false,"furniture_used":false} 4d4b4be2','{"id":"base","security":15,"weaknesses":["scullery door","towpath window","coal hatch"],"perimeter":[],"compromised":false,"furniture_used":false} 189d1af3');
INSERT INTO "touch" VALUES(9,'world','{"id":"world","begun":false,"leader":"person:1","month":"april","latitude":"45","setting":"suburban","town":"","building":"","grounds":"","features":[],"philosophy":"none","weather":"Clear","weather_until":0,"bad_days":0,"quiet_days":0,"suggestions":true,"pace":"normal","pictures":false,"sanitation":60,"problems":[],"mains":true,"vehicle":"","fuel":0,"stash":"","high_roads":0,"low_roads":0,"badges":[],"earned":[],"seen":[],"ending":"none","epilogue":"","played_on":false,"setup":[]} f59d1774','{"id":"world","begun":true,"leader":"person:1","month":"october","latitude":"52","setting":"rural","town":"","building":"A lock-keeper''s cottage of brick and slate.","grounds":"A walled yard beside the canal.","features":[],"philosophy":"none","weather":"Overcast","weather_until":1,"bad_days":0,"quiet_days":0,"suggestions":true,"pace":"normal","pictures":false,"sanitation":60,"problems":[],"mains":true,"vehicle":"a rusty van","fuel":50,"stash":"","high_roads":0,"low_roads":0,"badges":[],"earned":[],"seen":[],"ending":"none","epilogue":"","played_on":false,"setup":["add Inès age=52 skills=Crafting player","add Tomás age=24 relation=son goal=\"find his girlfriend across the river\" traits=Brave,Clumsy skills=\"Melee Weapons\"","add Maud age=61 relation=friend goal=\"keep an old illness secret\" traits=Compassionate,Erratic skills=\"First Aid\"","add Biscuit age=30 animal=dog traits=\"Early Warning\"","neighbour Pruitt where=\"at the toll house\"","weakness \"scullery door\"","weakness \"towpath window\"","weakness \"coal hatch\"","begin month=october latitude=52 setting=rural building=\"A lock-keeper''s cottage of brick and slate.\" grounds=\"A walled yard beside the canal.\" vehicle=\"a rusty van\" items=hatchet:1,backpack:1,leather-jacket:1 suggestions=yes"]} c6cd2ade');
INSERT INTO "touch" VALUES(9,'cup','{"id":"cup","seed":7,"open":0,"secret":0} 853e438a','{"id":"cup","seed":7,"open":0,"secret":8} 4de7c982');
INSERT INTO "touch" VALUES(9,'serial','{"id":"serial","last":5} 99364731','{"id":"serial","last":25} 901e07f9');
INSERT INTO "touch" VALUES(9,'item:6',NULL,'{"id":"item:6","name":"Food","count":"7","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 23ddc849');
INSERT INTO "touch" VALUES(9,'item:7',NULL,'{"id":"item:7","name":"Water","count":"7","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 474914cd');
INSERT INTO "touch" VALUES(9,'item:8',NULL,'{"id":"item:8","name":"Simple Tools","count":"1","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 0e0c7349');
INSERT INTO "touch" VALUES(9,'item:9',NULL,'{"id":"item:9","name":"Hatchet","count":"1","holder":null,"durability":[],"spoils_on":[],"ammunition":false} fea4ac62');
INSERT INTO "touch" VALUES(9,'item:10',NULL,'{"id":"item:10","name":"Backpack","count":"1","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 3abcd2e9');
INSERT INTO "touch" VALUES(9,'item:11',NULL,'{"id":"item:11","name":"Leather Jacket","count":"1","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 0e55cd43');
INSERT INTO "touch" VALUES(9,'person:2','{"id":"person:2","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Brave","Clumsy"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":24,"relation":"son","animal":"","looks":"","pe":50,"stress":10,"resolved_to":10,"nourishment":"hungry","starving_nights":0,"morale":85,"afflictions":[],"virtues":[],"injuries":[],"skills":{"melee-weapons":{"name":"Melee Weapons","level":"learned","successes":3}},"head":"","body":"","goal":"find his girlfriend across the river","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":0,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} ed6fad7a','{"id":"person:2","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Brave","Clumsy"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":24,"relation":"son","animal":"","looks":"a fresh burn on one hand","pe":50,"stress":10,"resolved_to":10,"nourishment":"hungry","starving_nights":0,"morale":85,"afflictions":[],"virtues":[],"injuries":[],"skills":{"melee-weapons":{"name":"Melee Weapons","level":"learned","successes":3}},"head":"","body":"","goal":"find his girlfriend across the river","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":0,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 9059ac71');
INSERT INTO "touch" VALUES(9,'person:3','{"id":"person:3","name":"Maud","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Compassionate","Erratic"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":61,"relation":"friend","animal":"","looks":"","pe":50,"stress":10,"resolved_to":10,"nourishment":"hungry","starving_nights":0,"morale":70,"afflictions":[],"virtues":[],"injuries":[],"skills":{"first-aid":{"name":"First Aid","level":"learned","successes":3}},"head":"","body":"","goal":"keep an old illness secret","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":0,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 8025a6b7','{"id":"person:3","name":"Maud","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Compassionate","Erratic"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":61,"relation":"friend","animal":"","looks":"a heavy limp","pe":50,"stress":10,"resolved_to":10,"nourishment":"hungry","starving_nights":0,"morale":70,"afflictions":[],"virtues":[],"injuries":[],"skills":{"first-aid":{"name":"First Aid","level":"learned","successes":3}},"head":"","body":"","goal":"keep an old illness secret","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":0,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 6aa97f16');
INSERT INTO "touch" VALUES(9,'place:12',NULL,'{"id":"place:12","name":"Lane cottages","hidden":false,"kind":"house","miles":"1/2","state":"untouched","visits":0,"cache":false,"blocked":false,"danger":0,"notes":[]} 0fe290ef');
INSERT INTO "touch" VALUES(9,'place:13',NULL,'{"id":"place:13","name":"Hill farm","hidden":false,"kind":"farm","miles":"1","state":"untouched","visits":0,"cache":false,"blocked":false,"danger":0,"notes":[]} 11548a46');
INSERT INTO "touch" VALUES(9,'place:14',NULL,'{"id":"place:14","name":"Tractor shed","hidden":false,"kind":"hardware","miles":"1/2","state":"untouched","visits":0,"cache":false,"blocked":false,"danger":0,"notes":[]} 9b954a4f');
INSERT INTO "touch" VALUES(9,'place:15',NULL,'{"id":"place:15","name":"Village hall","hidden":false,"kind":"office","miles":"3/2","state":"untouched","visits":0,"cache":false,"blocked":false,"danger":0,"notes":[]} 6f3264b2');
INSERT INTO "touch" VALUES(9,'place:16',NULL,'{"id":"place:16","name":"Old sawmill","hidden":true,"kind":"timber","miles":"3/2","state":"untouched","visits":0,"cache":false,"blocked":false,"danger":0,"notes":[]} 265d72b7');
INSERT INTO "touch" VALUES(9,'place:17',NULL,'{"id":"place:17","name":"Rectory","hidden":true,"kind":"house","miles":"1","state":"untouched","visits":0,"cache":false,"blocked":false,"danger":0,"notes":[]} a1ca6632');
INSERT INTO "touch" VALUES(9,'place:18',NULL,'{"id":"place:18","name":"Vet''s surgery","hidden":true,"kind":"clinic","miles":"3/2","state":"untouched","visits":0,"cache":false,"blocked":false,"danger":0,"notes":[]} ba4aa381');
INSERT INTO "touch" VALUES(9,'place:19',NULL,'{"id":"place:19","name":"Village shop","hidden":true,"kind":"shop","miles":"3/2","state":"untouched","visits":0,"cache":false,"blocked":true,"danger":0,"notes":[]} 94aed689');
INSERT INTO "touch" VALUES(9,'place:20',NULL,'{"id":"place:20","name":"Market town","hidden":false,"kind":"shop","miles":"6","state":"untouched","visits":0,"cache":false,"blocked":false,"danger":0,"notes":[]} 5aa6ab43');
INSERT INTO "touch" VALUES(9,'place:21',NULL,'{"id":"place:21","name":"Farm supplies depot","hidden":true,"kind":"farm","miles":"8","state":"untouched","visits":0,"cache":false,"blocked":false,"danger":0,"notes":[]} 0b49f821');
INSERT INTO "touch" VALUES(9,'place:22',NULL,'{"id":"place:22","name":"Bridge blockade","hidden":true,"kind":"checkpoint","miles":"10","state":"untouched","visits":0,"cache":false,"blocked":true,"danger":0,"notes":[]} ee98496a');
INSERT INTO "touch" VALUES(9,'place:23',NULL,'{"id":"place:23","name":"Old polytunnel","hidden":true,"kind":"garden","miles":"1/2","state":"untouched","visits":0,"cache":false,"blocked":false,"danger":0,"notes":["An untended garden, neglected in this month."]} 680adb12');
INSERT INTO "touch" VALUES(9,'group:24',NULL,'{"id":"group:24","name":"Rivals","hidden":true,"trust":"neutral","good":0,"bad":0,"notes":"","archetype":"Paranoid Survivalists","leader":"Carmen","leader_trait":"Cruel","goal":"Hold the water tower","disposition":-20} 6b9ee557');
INSERT INTO "touch" VALUES(9,'page:25',NULL,'{"id":"page:25","day":1,"lines":["Inès, Tomás, Maud and Biscuit barred the door. A lock-keeper''s cottage of brick and slate."]} 3d1a3167');
INSERT INTO "touch" VALUES(10,'routine','{"id":"routine","done":["weather","perimeter","building","event","world","growth","spoilage","rivals","companions","incursion"],"stepping":false,"dusk":false,"marks":[],"attacked":false,"breached":false,"watched":false,"horde":0,"wounds":0} 829e4a29','{"id":"routine","done":["weather","perimeter","building","event","world","growth","spoilage","rivals","companions","incursion"],"stepping":false,"dusk":false,"marks":["tap"],"attacked":false,"breached":false,"watched":false,"horde":0,"wounds":0} 19dc0a56');
INSERT INTO "touch" VALUES(10,'item:7','{"id":"item:7","name":"Water","count":"7","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 474914cd','{"id":"item:7","name":"Water","count":"21/2","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 8643ead0');
INSERT INTO "touch" VALUES(10,'person:1','{"id":"person:1","name":"Inès","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":true,"age":52,"relation":"","animal":"","looks":"","pe":50,"stress":10,"resolved_to":10,"nourishment":"hungry","starving_nights":0,"morale":50,"afflictions":[],"virtues":[],"injuries":[],"skills":{"crafting":{"name":"Crafting","level":"learned","successes":3}},"head":"","body":"","goal":"","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":0,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 278243a2','{"id":"person:1","name":"Inès","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":true,"age":52,"relation":"","animal":"","looks":"","pe":49,"stress":10,"resolved_to":10,"nourishment":"hungry","starving_nights":0,"morale":50,"afflictions":[],"virtues":[],"injuries":[],"skills":{"crafting":{"name":"Crafting","level":"learned","successes":3}},"head":"","body":"","goal":"","flags":[],"today":{"majors":0,"minors":1,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":0,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 24f4a0f7');
INSERT INTO "touch" VALUES(11,'serial','{"id":"serial","last":25} 901e07f9','{"id":"serial","last":26} bb33543a');
INSERT INTO "touch" VALUES(11,'item:26',NULL,'{"id":"item:26","name":"Leather Jacket","count":"1","holder":"person:1","durability":[],"spoils_on":[],"ammunition":false} a2a27f97');
INSERT INTO "touch" VALUES(11,'item:11','{"id":"item:11","name":"Leather Jacket","count":"1","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 0e55cd43',NULL);
INSERT INTO "touch" VALUES(11,'person:1','{"id":"person:1","name":"Inès","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":true,"age":52,"relation":"","animal":"","looks":"","pe":49,"stress":10,"resolved_to":10,"nourishment":"hungry","starving_nights":0,"morale":50,"afflictions":[],"virtues":[],"injuries":[],"skills":{"crafting":{"name":"Crafting","level":"learned","successes":3}},"head":"","body":"","goal":"","flags":[],"today":{"majors":0,"minors":1,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":0,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 24f4a0f7','{"id":"person:1","name":"Inès","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":true,"age":52,"relation":"","animal":"","looks":"","pe":48,"stress":10,"resolved_to":10,"nourishment":"hungry","starving_nights":0,"morale":50,"afflictions":[],"virtues":[],"injuries":[],"skills":{"crafting":{"name":"Crafting","level":"learned","successes":3}},"head":"","body":"Leather Jacket","goal":"","flags":[],"today":{"majors":0,"minors":2,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":0,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 8f94993d');
INSERT INTO "touch" VALUES(12,'base','{"id":"base","security":15,"weaknesses":["scullery door","towpath window","coal hatch"],"perimeter":[],"compromised":false,"furniture_used":false} 189d1af3','{"id":"base","security":25,"weaknesses":["scullery door","coal hatch"],"perimeter":[],"compromised":false,"furniture_used":true} 1b85a41f');
INSERT INTO "touch" VALUES(12,'person:1','{"id":"person:1","name":"Inès","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":true,"age":52,"relation":"","animal":"","looks":"","pe":48,"stress":10,"resolved_to":10,"nourishment":"hungry","starving_nights":0,"morale":50,"afflictions":[],"virtues":[],"injuries":[],"skills":{"crafting":{"name":"Crafting","level":"learned","successes":3}},"head":"","body":"Leather Jacket","goal":"","flags":[],"today":{"majors":0,"minors":2,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":0,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 8f94993d','{"id":"person:1","name":"Inès","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":true,"age":52,"relation":"","animal":"","looks":"","pe":36,"stress":10,"resolved_to":10,"nourishment":"hungry","starving_nights":0,"morale":50,"afflictions":[],"virtues":[],"injuries":[],"skills":{"crafting":{"name":"Crafting","level":"learned","successes":3},"shelter-building":{"name":"Shelter Building","level":"practicing","successes":1}},"head":"","body":"Leather Jacket","goal":"","flags":[],"today":{"majors":1,"minors":2,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":0,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 08569026');
INSERT INTO "touch" VALUES(12,'clock','{"id":"clock","now":0,"calendar_shift":0,"dawn_at":86400} f9451e22','{"id":"clock","now":23400,"calendar_shift":0,"dawn_at":86400} aa7a35d9');
INSERT INTO "touch" VALUES(13,'place:14','{"id":"place:14","name":"Tractor shed","hidden":false,"kind":"hardware","miles":"1/2","state":"untouched","visits":0,"cache":false,"blocked":false,"danger":0,"notes":[]} 9b954a4f','{"id":"place:14","name":"Tractor shed","hidden":false,"kind":"hardware","miles":"1/2","state":"looted","visits":1,"cache":false,"blocked":false,"danger":0,"notes":[]} 25d82130');
INSERT INTO "touch" VALUES(13,'world','{"id":"world","begun":true,"leader":"person:1","month":"october","latitude":"52","setting":"rural","town":"","building":"A lock-keeper''s cottage of brick and slate.","grounds":"A walled yard beside the canal.","features":[],"philosophy":"none","weather":"Overcast","weather_until":1,"bad_days":0,"quiet_days":0,"suggestions":true,"pace":"normal","pictures":false,"sanitation":60,"problems":[],"mains":true,"vehicle":"a rusty van","fuel":50,"stash":"","high_roads":0,"low_roads":0,"badges":[],"earned":[],"seen":[],"ending":"none","epilogue":"","played_on":false,"setup":["add Inès age=52 skills=Crafting player","add Tomás age=24 relation=son goal=\"find his girlfriend across the river\" traits=Brave,Clumsy skills=\"Melee Weapons\"","add Maud age=61 relation=friend goal=\"keep an old illness secret\" traits=Compassionate,Erratic skills=\"First Aid\"","add Biscuit age=30 animal=dog traits=\"Early Warning\"","neighbour Pruitt where=\"at the toll house\"","weakness \"scullery door\"","weakness \"towpath window\"","weakness \"coal hatch\"","begin month=october latitude=52 setting=rural building=\"A lock-keeper''s cottage of brick and slate.\" grounds=\"A walled yard beside the canal.\" vehicle=\"a rusty van\" items=hatchet:1,backpack:1,leather-jacket:1 suggestions=yes"]} c6cd2ade','{"id":"world","begun":true,"leader":"person:1","month":"october","latitude":"52","setting":"rural","town":"","building":"A lock-keeper''s cottage of brick and slate.","grounds":"A walled yard beside the canal.","features":[],"philosophy":"none","weather":"Overcast","weather_until":1,"bad_days":0,"quiet_days":0,"suggestions":true,"pace":"quiet","pictures":false,"sanitation":60,"problems":[],"mains":true,"vehicle":"a rusty van","fuel":50,"stash":"","high_roads":0,"low_roads":0,"badges":[],"earned":[],"seen":[],"ending":"none","epilogue":"","played_on":false,"setup":["add Inès age=52 skills=Crafting player","add Tomás age=24 relation=son goal=\"find his girlfriend across the river\" traits=Brave,Clumsy skills=\"Melee Weapons\"","add Maud age=61 relation=friend goal=\"keep an old illness secret\" traits=Compassionate,Erratic skills=\"First Aid\"","add Biscuit age=30 animal=dog traits=\"Early Warning\"","neighbour Pruitt where=\"at the toll house\"","weakness \"scullery door\"","weakness \"towpath window\"","weakness \"coal hatch\"","begin month=october latitude=52 setting=rural building=\"A lock-keeper''s cottage of brick and slate.\" grounds=\"A walled yard beside the canal.\" vehicle=\"a rusty van\" items=hatchet:1,backpack:1,leather-jacket:1 suggestions=yes"]} b813f0d3');
INSERT INTO "touch" VALUES(13,'cup','{"id":"cup","seed":7,"open":0,"secret":8} 4de7c982','{"id":"cup","seed":7,"open":5,"secret":13} 1ac5d0a0');
INSERT INTO "touch" VALUES(13,'last','{"id":"last","result":{}} a6c020fa','{"id":"last","result":{"encounter":false,"haul":{"nails":1,"simple-tools":2,"scrap-wood":4}}} e5c226e0');
INSERT INTO "touch" VALUES(13,'serial','{"id":"serial","last":26} bb33543a','{"id":"serial","last":28} 25b079b4');
INSERT INTO "touch" VALUES(13,'item:27',NULL,'{"id":"item:27","name":"Nails","count":"1","holder":null,"durability":[],"spoils_on":[],"ammunition":false} fd1b9dc2');
INSERT INTO "touch" VALUES(13,'item:8','{"id":"item:8","name":"Simple Tools","count":"1","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 0e0c7349','{"id":"item:8","name":"Simple Tools","count":"3","holder":null,"durability":[],"spoils_on":[],"ammunition":false} cffebdb8');
INSERT INTO "touch" VALUES(13,'item:28',NULL,'{"id":"item:28","name":"Scrap Wood","count":"4","holder":null,"durability":[],"spoils_on":[],"ammunition":false} e002a3d0');
INSERT INTO "touch" VALUES(13,'person:2','{"id":"person:2","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Brave","Clumsy"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":24,"relation":"son","animal":"","looks":"a fresh burn on one hand","pe":50,"stress":10,"resolved_to":10,"nourishment":"hungry","starving_nights":0,"morale":85,"afflictions":[],"virtues":[],"injuries":[],"skills":{"melee-weapons":{"name":"Melee Weapons","level":"learned","successes":3}},"head":"","body":"","goal":"find his girlfriend across the river","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":0,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 9059ac71','{"id":"person:2","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Brave","Clumsy"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":24,"relation":"son","animal":"","looks":"a fresh burn on one hand","pe":35,"stress":10,"resolved_to":10,"nourishment":"hungry","starving_nights":0,"morale":85,"afflictions":[],"virtues":[],"injuries":[],"skills":{"melee-weapons":{"name":"Melee Weapons","level":"learned","successes":3}},"head":"","body":"","goal":"find his girlfriend across the river","flags":[],"today":{"majors":1,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":0,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} d57a1974');
INSERT INTO "touch" VALUES(13,'person:3','{"id":"person:3","name":"Maud","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Compassionate","Erratic"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":61,"relation":"friend","animal":"","looks":"a heavy limp","pe":50,"stress":10,"resolved_to":10,"nourishment":"hungry","starving_nights":0,"morale":70,"afflictions":[],"virtues":[],"injuries":[],"skills":{"first-aid":{"name":"First Aid","level":"learned","successes":3}},"head":"","body":"","goal":"keep an old illness secret","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":0,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 6aa97f16','{"id":"person:3","name":"Maud","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Compassionate","Erratic"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":61,"relation":"friend","animal":"","looks":"a heavy limp","pe":33,"stress":10,"resolved_to":10,"nourishment":"hungry","starving_nights":0,"morale":70,"afflictions":[],"virtues":[],"injuries":[],"skills":{"first-aid":{"name":"First Aid","level":"learned","successes":3}},"head":"","body":"","goal":"keep an old illness secret","flags":[],"today":{"majors":1,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":0,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 5b91f015');
INSERT INTO "touch" VALUES(14,'base','{"id":"base","security":25,"weaknesses":["scullery door","coal hatch"],"perimeter":[],"compromised":false,"furniture_used":true} 1b85a41f','{"id":"base","security":35,"weaknesses":["scullery door"],"perimeter":[],"compromised":false,"furniture_used":true} e9f5e616');
INSERT INTO "touch" VALUES(15,'clock','{"id":"clock","now":23400,"calendar_shift":0,"dawn_at":86400} aa7a35d9','{"id":"clock","now":46800,"calendar_shift":0,"dawn_at":86400} 30d3f22a');
INSERT INTO "touch" VALUES(15,'routine','{"id":"routine","done":["weather","perimeter","building","event","world","growth","spoilage","rivals","companions","incursion"],"stepping":false,"dusk":false,"marks":["tap"],"attacked":false,"breached":false,"watched":false,"horde":0,"wounds":0} 19dc0a56','{"id":"routine","done":["weather","perimeter","building","event","world","growth","spoilage","rivals","companions","incursion"],"stepping":false,"dusk":false,"marks":["tap","dusk","held"],"attacked":false,"breached":false,"watched":false,"horde":0,"wounds":0} 04ac7316');
INSERT INTO "touch" VALUES(15,'siege','{"id":"siege","day":0,"step":"over","baseline":0,"horde":0,"special":"none","special_hp":0,"trapped":0,"screamed":0,"stopped":0,"killed":0,"adjustment":0,"settled_chance":null,"breaches":0,"overrun":false,"damage":0,"security_before":0,"largest":0} abc20ec8','{"id":"siege","day":1,"step":"over","baseline":7,"horde":7,"special":"none","special_hp":0,"trapped":0,"screamed":0,"stopped":0,"killed":0,"adjustment":0,"settled_chance":15,"breaches":0,"overrun":false,"damage":0,"security_before":35,"largest":7} 56b936f7');
INSERT INTO "touch" VALUES(15,'meters','{"id":"meters","made":{},"since_siege":null,"heard":[],"scent_adjustment":0,"yesterday":[]} 703fd6b1','{"id":"meters","made":{},"since_siege":{},"heard":[],"scent_adjustment":0,"yesterday":[]} ae52065a');
INSERT INTO "touch" VALUES(15,'last','{"id":"last","result":{"encounter":false,"haul":{"nails":1,"simple-tools":2,"scrap-wood":4}}} e5c226e0','{"id":"last","result":{"baseline":7,"horde":7,"special":"none","attackers":7,"breaches":0,"overrun":false,"damage":0,"chance":15,"outcome":"held"}} 05fc259d');
INSERT INTO "touch" VALUES(15,'serial','{"id":"serial","last":28} 25b079b4','{"id":"serial","last":29} 3cab48f5');
INSERT INTO "touch" VALUES(15,'night:29',NULL,'{"id":"night:29","day":1,"noise":0,"scent":0,"horde":7,"attackers":7,"breaches":0,"security":35} 5f7c3718');
INSERT INTO "touch" VALUES(15,'page:25','{"id":"page:25","day":1,"lines":["Inès, Tomás, Maud and Biscuit barred the door. A lock-keeper''s cottage of brick and slate."]} 3d1a3167','{"id":"page:25","day":1,"lines":["Inès, Tomás, Maud and Biscuit barred the door. A lock-keeper''s cottage of brick and slate.","The horde came, and did not get in."]} 01a82b79');
INSERT INTO "touch" VALUES(15,'world','{"id":"world","begun":true,"leader":"person:1","month":"october","latitude":"52","setting":"rural","town":"","building":"A lock-keeper''s cottage of brick and slate.","grounds":"A walled yard beside the canal.","features":[],"philosophy":"none","weather":"Overcast","weather_until":1,"bad_days":0,"quiet_days":0,"suggestions":true,"pace":"quiet","pictures":false,"sanitation":60,"problems":[],"mains":true,"vehicle":"a rusty van","fuel":50,"stash":"","high_roads":0,"low_roads":0,"badges":[],"earned":[],"seen":[],"ending":"none","epilogue":"","played_on":false,"setup":["add Inès age=52 skills=Crafting player","add Tomás age=24 relation=son goal=\"find his girlfriend across the river\" traits=Brave,Clumsy skills=\"Melee Weapons\"","add Maud age=61 relation=friend goal=\"keep an old illness secret\" traits=Compassionate,Erratic skills=\"First Aid\"","add Biscuit age=30 animal=dog traits=\"Early Warning\"","neighbour Pruitt where=\"at the toll house\"","weakness \"scullery door\"","weakness \"towpath window\"","weakness \"coal hatch\"","begin month=october latitude=52 setting=rural building=\"A lock-keeper''s cottage of brick and slate.\" grounds=\"A walled yard beside the canal.\" vehicle=\"a rusty van\" items=hatchet:1,backpack:1,leather-jacket:1 suggestions=yes"]} b813f0d3','{"id":"world","begun":true,"leader":"person:1","month":"october","latitude":"52","setting":"rural","town":"","building":"A lock-keeper''s cottage of brick and slate.","grounds":"A walled yard beside the canal.","features":[],"philosophy":"none","weather":"Overcast","weather_until":1,"bad_days":0,"quiet_days":0,"suggestions":true,"pace":"quiet","pictures":false,"sanitation":60,"problems":[],"mains":true,"vehicle":"a rusty van","fuel":50,"stash":"","high_roads":0,"low_roads":0,"badges":["First Siege Survived"],"earned":[],"seen":[],"ending":"none","epilogue":"","played_on":false,"setup":["add Inès age=52 skills=Crafting player","add Tomás age=24 relation=son goal=\"find his girlfriend across the river\" traits=Brave,Clumsy skills=\"Melee Weapons\"","add Maud age=61 relation=friend goal=\"keep an old illness secret\" traits=Compassionate,Erratic skills=\"First Aid\"","add Biscuit age=30 animal=dog traits=\"Early Warning\"","neighbour Pruitt where=\"at the toll house\"","weakness \"scullery door\"","weakness \"towpath window\"","weakness \"coal hatch\"","begin month=october latitude=52 setting=rural building=\"A lock-keeper''s cottage of brick and slate.\" grounds=\"A walled yard beside the canal.\" vehicle=\"a rusty van\" items=hatchet:1,backpack:1,leather-jacket:1 suggestions=yes"]} 407f1f98');
INSERT INTO "touch" VALUES(16,'clock','{"id":"clock","now":46800,"calendar_shift":0,"dawn_at":86400} 30d3f22a','{"id":"clock","now":86400,"calendar_shift":0,"dawn_at":172800} 3cc66db5');
INSERT INTO "touch" VALUES(16,'routine','{"id":"routine","done":["weather","perimeter","building","event","world","growth","spoilage","rivals","companions","incursion"],"stepping":false,"dusk":false,"marks":["tap","dusk","held"],"attacked":false,"breached":false,"watched":false,"horde":0,"wounds":0} 04ac7316','{"id":"routine","done":["weather","perimeter","building","event","world","growth","spoilage","rivals","companions","incursion"],"stepping":false,"dusk":false,"marks":[],"attacked":true,"breached":false,"watched":false,"horde":0,"wounds":0} e48cc2c0');
INSERT INTO "touch" VALUES(16,'serial','{"id":"serial","last":29} 3cab48f5','{"id":"serial","last":30} ecab998b');
INSERT INTO "touch" VALUES(16,'day-end:30',NULL,'{"id":"day-end:30","day":1,"noise":0,"scent":0,"security":35} e9fb708a');
INSERT INTO "touch" VALUES(16,'world','{"id":"world","begun":true,"leader":"person:1","month":"october","latitude":"52","setting":"rural","town":"","building":"A lock-keeper''s cottage of brick and slate.","grounds":"A walled yard beside the canal.","features":[],"philosophy":"none","weather":"Overcast","weather_until":1,"bad_days":0,"quiet_days":0,"suggestions":true,"pace":"quiet","pictures":false,"sanitation":60,"problems":[],"mains":true,"vehicle":"a rusty van","fuel":50,"stash":"","high_roads":0,"low_roads":0,"badges":["First Siege Survived"],"earned":[],"seen":[],"ending":"none","epilogue":"","played_on":false,"setup":["add Inès age=52 skills=Crafting player","add Tomás age=24 relation=son goal=\"find his girlfriend across the river\" traits=Brave,Clumsy skills=\"Melee Weapons\"","add Maud age=61 relation=friend goal=\"keep an old illness secret\" traits=Compassionate,Erratic skills=\"First Aid\"","add Biscuit age=30 animal=dog traits=\"Early Warning\"","neighbour Pruitt where=\"at the toll house\"","weakness \"scullery door\"","weakness \"towpath window\"","weakness \"coal hatch\"","begin month=october latitude=52 setting=rural building=\"A lock-keeper''s cottage of brick and slate.\" grounds=\"A walled yard beside the canal.\" vehicle=\"a rusty van\" items=hatchet:1,backpack:1,leather-jacket:1 suggestions=yes"]} 407f1f98','{"id":"world","begun":true,"leader":"person:1","month":"october","latitude":"52","setting":"rural","town":"","building":"A lock-keeper''s cottage of brick and slate.","grounds":"A walled yard beside the canal.","features":[],"philosophy":"none","weather":"Windy","weather_until":2,"bad_days":0,"quiet_days":1,"suggestions":true,"pace":"quiet","pictures":false,"sanitation":54,"problems":[],"mains":true,"vehicle":"a rusty van","fuel":50,"stash":"","high_roads":0,"low_roads":0,"badges":["First Siege Survived","Day 1 Survivor"],"earned":[],"seen":[],"ending":"none","epilogue":"","played_on":false,"setup":["add Inès age=52 skills=Crafting player","add Tomás age=24 relation=son goal=\"find his girlfriend across the river\" traits=Brave,Clumsy skills=\"Melee Weapons\"","add Maud age=61 relation=friend goal=\"keep an old illness secret\" traits=Compassionate,Erratic skills=\"First Aid\"","add Biscuit age=30 animal=dog traits=\"Early Warning\"","neighbour Pruitt where=\"at the toll house\"","weakness \"scullery door\"","weakness \"towpath window\"","weakness \"coal hatch\"","begin month=october latitude=52 setting=rural building=\"A lock-keeper''s cottage of brick and slate.\" grounds=\"A walled yard beside the canal.\" vehicle=\"a rusty van\" items=hatchet:1,backpack:1,leather-jacket:1 suggestions=yes"]} 09201e88');
INSERT INTO "touch" VALUES(16,'item:6','{"id":"item:6","name":"Food","count":"7","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 23ddc849','{"id":"item:6","name":"Food","count":"7/2","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 492a84ef');
INSERT INTO "touch" VALUES(16,'item:7','{"id":"item:7","name":"Water","count":"21/2","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 8643ead0','{"id":"item:7","name":"Water","count":"7","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 474914cd');
INSERT INTO "touch" VALUES(16,'person:1','{"id":"person:1","name":"Inès","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":true,"age":52,"relation":"","animal":"","looks":"","pe":36,"stress":10,"resolved_to":10,"nourishment":"hungry","starving_nights":0,"morale":50,"afflictions":[],"virtues":[],"injuries":[],"skills":{"crafting":{"name":"Crafting","level":"learned","successes":3},"shelter-building":{"name":"Shelter Building","level":"practicing","successes":1}},"head":"","body":"Leather Jacket","goal":"","flags":[],"today":{"majors":1,"minors":2,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":0,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 08569026','{"id":"person:1","name":"Inès","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":true,"age":52,"relation":"","animal":"","looks":"","pe":66,"stress":10,"resolved_to":10,"nourishment":"sustained","starving_nights":0,"morale":50,"afflictions":[],"virtues":[],"injuries":[],"skills":{"crafting":{"name":"Crafting","level":"learned","successes":3},"shelter-building":{"name":"Shelter Building","level":"practicing","successes":1}},"head":"","body":"Leather Jacket","goal":"","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 3d9c0e0c');
INSERT INTO "touch" VALUES(16,'person:2','{"id":"person:2","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Brave","Clumsy"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":24,"relation":"son","animal":"","looks":"a fresh burn on one hand","pe":35,"stress":10,"resolved_to":10,"nourishment":"hungry","starving_nights":0,"morale":85,"afflictions":[],"virtues":[],"injuries":[],"skills":{"melee-weapons":{"name":"Melee Weapons","level":"learned","successes":3}},"head":"","body":"","goal":"find his girlfriend across the river","flags":[],"today":{"majors":1,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":0,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} d57a1974','{"id":"person:2","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Brave","Clumsy"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":24,"relation":"son","animal":"","looks":"a fresh burn on one hand","pe":65,"stress":10,"resolved_to":10,"nourishment":"sustained","starving_nights":0,"morale":85,"afflictions":[],"virtues":[],"injuries":[],"skills":{"melee-weapons":{"name":"Melee Weapons","level":"learned","successes":3}},"head":"","body":"","goal":"find his girlfriend across the river","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 807d0f43');
INSERT INTO "touch" VALUES(16,'person:3','{"id":"person:3","name":"Maud","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Compassionate","Erratic"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":61,"relation":"friend","animal":"","looks":"a heavy limp","pe":33,"stress":10,"resolved_to":10,"nourishment":"hungry","starving_nights":0,"morale":70,"afflictions":[],"virtues":[],"injuries":[],"skills":{"first-aid":{"name":"First Aid","level":"learned","successes":3}},"head":"","body":"","goal":"keep an old illness secret","flags":[],"today":{"majors":1,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":0,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 5b91f015','{"id":"person:3","name":"Maud","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Compassionate","Erratic"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":61,"relation":"friend","animal":"","looks":"a heavy limp","pe":63,"stress":10,"resolved_to":10,"nourishment":"sustained","starving_nights":0,"morale":70,"afflictions":[],"virtues":[],"injuries":[],"skills":{"first-aid":{"name":"First Aid","level":"learned","successes":3}},"head":"","body":"","goal":"keep an old illness secret","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} a719e032');
INSERT INTO "touch" VALUES(16,'person:4','{"id":"person:4","name":"Biscuit","hidden":false,"foe":false,"count":1,"letter":"b","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Early Warning"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":30,"relation":"","animal":"dog","looks":"","pe":50,"stress":10,"resolved_to":10,"nourishment":"hungry","starving_nights":0,"morale":85,"afflictions":[],"virtues":[],"injuries":[],"skills":{},"head":"","body":"","goal":"","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":0,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 182df15d','{"id":"person:4","name":"Biscuit","hidden":false,"foe":false,"count":1,"letter":"b","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Early Warning"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":30,"relation":"","animal":"dog","looks":"","pe":80,"stress":5,"resolved_to":10,"nourishment":"sustained","starving_nights":0,"morale":85,"afflictions":[],"virtues":[],"injuries":[],"skills":{},"head":"","body":"","goal":"","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} e114c03d');
INSERT INTO "touch" VALUES(16,'last','{"id":"last","result":{"baseline":7,"horde":7,"special":"none","attackers":7,"breaches":0,"overrun":false,"damage":0,"chance":15,"outcome":"held"}} 05fc259d','{"id":"last","result":{"shortfall":false,"sanitation":54,"outcome":"quiet"}} 31458fb3');
INSERT INTO "touch" VALUES(16,'meters','{"id":"meters","made":{},"since_siege":{},"heard":[],"scent_adjustment":0,"yesterday":[]} ae52065a','{"id":"meters","made":{},"since_siege":null,"heard":[],"scent_adjustment":0,"yesterday":[[0,0]]} 897b6ef0');
INSERT INTO "touch" VALUES(16,'cup','{"id":"cup","seed":7,"open":5,"secret":13} 1ac5d0a0','{"id":"cup","seed":7,"open":5,"secret":15} 4c9f7726');
INSERT INTO "touch" VALUES(17,'clock','{"id":"clock","now":86400,"calendar_shift":0,"dawn_at":172800} 3cc66db5','{"id":"clock","now":86400,"calendar_shift":345600,"dawn_at":172800} bf08639d');
INSERT INTO "touch" VALUES(17,'base','{"id":"base","security":35,"weaknesses":["scullery door"],"perimeter":[],"compromised":false,"furniture_used":true} e9f5e616','{"id":"base","security":55,"weaknesses":["scullery door"],"perimeter":[],"compromised":false,"furniture_used":true} 05b19589');
INSERT INTO "touch" VALUES(17,'item:6','{"id":"item:6","name":"Food","count":"7/2","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 492a84ef','{"id":"item:6","name":"Food","count":"9","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 0b92aa5d');
INSERT INTO "touch" VALUES(17,'item:7','{"id":"item:7","name":"Water","count":"7","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 474914cd','{"id":"item:7","name":"Water","count":"11","holder":null,"durability":[],"spoils_on":[],"ammunition":false} a1c9ad48');
INSERT INTO "touch" VALUES(17,'serial','{"id":"serial","last":30} ecab998b','{"id":"serial","last":32} de9dfb09');
INSERT INTO "touch" VALUES(17,'item:31',NULL,'{"id":"item:31","name":"twine","count":"3","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 8b2bd8f3');
INSERT INTO "touch" VALUES(17,'item:32',NULL,'{"id":"item:32","name":"scrap metal","count":"3","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 333fb077');
INSERT INTO "touch" VALUES(17,'world','{"id":"world","begun":true,"leader":"person:1","month":"october","latitude":"52","setting":"rural","town":"","building":"A lock-keeper''s cottage of brick and slate.","grounds":"A walled yard beside the canal.","features":[],"philosophy":"none","weather":"Windy","weather_until":2,"bad_days":0,"quiet_days":1,"suggestions":true,"pace":"quiet","pictures":false,"sanitation":54,"problems":[],"mains":true,"vehicle":"a rusty van","fuel":50,"stash":"","high_roads":0,"low_roads":0,"badges":["First Siege Survived","Day 1 Survivor"],"earned":[],"seen":[],"ending":"none","epilogue":"","played_on":false,"setup":["add Inès age=52 skills=Crafting player","add Tomás age=24 relation=son goal=\"find his girlfriend across the river\" traits=Brave,Clumsy skills=\"Melee Weapons\"","add Maud age=61 relation=friend goal=\"keep an old illness secret\" traits=Compassionate,Erratic skills=\"First Aid\"","add Biscuit age=30 animal=dog traits=\"Early Warning\"","neighbour Pruitt where=\"at the toll house\"","weakness \"scullery door\"","weakness \"towpath window\"","weakness \"coal hatch\"","begin month=october latitude=52 setting=rural building=\"A lock-keeper''s cottage of brick and slate.\" grounds=\"A walled yard beside the canal.\" vehicle=\"a rusty van\" items=hatchet:1,backpack:1,leather-jacket:1 suggestions=yes"]} 09201e88','{"id":"world","begun":true,"leader":"person:1","month":"october","latitude":"52","setting":"rural","town":"","building":"A lock-keeper''s cottage of brick and slate.","grounds":"A walled yard beside the canal.","features":[],"philosophy":"none","weather":"Windy","weather_until":2,"bad_days":0,"quiet_days":0,"suggestions":true,"pace":"quiet","pictures":false,"sanitation":54,"problems":[],"mains":true,"vehicle":"a rusty van","fuel":50,"stash":"","high_roads":0,"low_roads":0,"badges":["First Siege Survived","Day 1 Survivor"],"earned":[],"seen":[],"ending":"none","epilogue":"","played_on":false,"setup":["add Inès age=52 skills=Crafting player","add Tomás age=24 relation=son goal=\"find his girlfriend across the river\" traits=Brave,Clumsy skills=\"Melee Weapons\"","add Maud age=61 relation=friend goal=\"keep an old illness secret\" traits=Compassionate,Erratic skills=\"First Aid\"","add Biscuit age=30 animal=dog traits=\"Early Warning\"","neighbour Pruitt where=\"at the toll house\"","weakness \"scullery door\"","weakness \"towpath window\"","weakness \"coal hatch\"","begin month=october latitude=52 setting=rural building=\"A lock-keeper''s cottage of brick and slate.\" grounds=\"A walled yard beside the canal.\" vehicle=\"a rusty van\" items=hatchet:1,backpack:1,leather-jacket:1 suggestions=yes"]} 64251eeb');
INSERT INTO "touch" VALUES(18,'serial','{"id":"serial","last":32} de9dfb09','{"id":"serial","last":33} c786ca48');
INSERT INTO "touch" VALUES(18,'item:33',NULL,'{"id":"item:33","name":"Sterile Bandages","count":"2","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 1136b531');
INSERT INTO "touch" VALUES(19,'serial','{"id":"serial","last":33} c786ca48','{"id":"serial","last":34} 88c75c8f');
INSERT INTO "touch" VALUES(19,'item:34',NULL,'{"id":"item:34","name":"Pistol","count":"1","holder":null,"durability":[],"spoils_on":[],"ammunition":false} dc3a3398');
INSERT INTO "touch" VALUES(20,'serial','{"id":"serial","last":34} 88c75c8f','{"id":"serial","last":35} 91dc6dce');
INSERT INTO "touch" VALUES(20,'item:35',NULL,'{"id":"item:35","name":"Pistol Rounds","count":"5","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 9763c8a4');
INSERT INTO "touch" VALUES(21,'serial','{"id":"serial","last":35} 91dc6dce','{"id":"serial","last":36} baf13e0d');
INSERT INTO "touch" VALUES(21,'item:36',NULL,'{"id":"item:36","name":"Seeds","count":"2","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 3eb0eaa2');
INSERT INTO "touch" VALUES(22,'serial','{"id":"serial","last":36} baf13e0d','{"id":"serial","last":37} a3ea0f4c');
INSERT INTO "touch" VALUES(22,'item:37',NULL,'{"id":"item:37","name":"Poems for a Low Tide","count":"1","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 634b3d5a');
INSERT INTO "touch" VALUES(23,'item:9','{"id":"item:9","name":"Hatchet","count":"1","holder":null,"durability":[],"spoils_on":[],"ammunition":false} fea4ac62','{"id":"item:9","name":"Hatchet","count":"1","holder":null,"durability":[11],"spoils_on":[],"ammunition":false} 9b855f21');
INSERT INTO "touch" VALUES(23,'person:1','{"id":"person:1","name":"Inès","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":true,"age":52,"relation":"","animal":"","looks":"","pe":66,"stress":10,"resolved_to":10,"nourishment":"sustained","starving_nights":0,"morale":50,"afflictions":[],"virtues":[],"injuries":[],"skills":{"crafting":{"name":"Crafting","level":"learned","successes":3},"shelter-building":{"name":"Shelter Building","level":"practicing","successes":1}},"head":"","body":"Leather Jacket","goal":"","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 3d9c0e0c','{"id":"person:1","name":"Inès","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":true,"age":52,"relation":"","animal":"","looks":"","pe":66,"stress":34,"resolved_to":34,"nourishment":"sustained","starving_nights":0,"morale":50,"afflictions":[],"virtues":[],"injuries":[],"skills":{"crafting":{"name":"Crafting","level":"learned","successes":3},"shelter-building":{"name":"Shelter Building","level":"practicing","successes":1}},"head":"","body":"Leather Jacket","goal":"","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} ad06e37b');
INSERT INTO "touch" VALUES(23,'person:2','{"id":"person:2","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Brave","Clumsy"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":24,"relation":"son","animal":"","looks":"a fresh burn on one hand","pe":65,"stress":10,"resolved_to":10,"nourishment":"sustained","starving_nights":0,"morale":85,"afflictions":[],"virtues":[],"injuries":[],"skills":{"melee-weapons":{"name":"Melee Weapons","level":"learned","successes":3}},"head":"","body":"","goal":"find his girlfriend across the river","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 807d0f43','{"id":"person:2","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Brave","Clumsy"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":24,"relation":"son","animal":"","looks":"a fresh burn on one hand","pe":65,"stress":22,"resolved_to":22,"nourishment":"sustained","starving_nights":0,"morale":85,"afflictions":[],"virtues":[],"injuries":[],"skills":{"melee-weapons":{"name":"Melee Weapons","level":"learned","successes":3}},"head":"","body":"","goal":"find his girlfriend across the river","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} cffe026f');
INSERT INTO "touch" VALUES(23,'person:3','{"id":"person:3","name":"Maud","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Compassionate","Erratic"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":61,"relation":"friend","animal":"","looks":"a heavy limp","pe":63,"stress":10,"resolved_to":10,"nourishment":"sustained","starving_nights":0,"morale":70,"afflictions":[],"virtues":[],"injuries":[],"skills":{"first-aid":{"name":"First Aid","level":"learned","successes":3}},"head":"","body":"","goal":"keep an old illness secret","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} a719e032','{"id":"person:3","name":"Maud","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Compassionate","Erratic"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":61,"relation":"friend","animal":"","looks":"a heavy limp","pe":63,"stress":10,"resolved_to":10,"nourishment":"sustained","starving_nights":0,"morale":66,"afflictions":[],"virtues":[],"injuries":[],"skills":{"first-aid":{"name":"First Aid","level":"learned","successes":3}},"head":"","body":"","goal":"keep an old illness secret","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 45ac7acd');
INSERT INTO "touch" VALUES(23,'world','{"id":"world","begun":true,"leader":"person:1","month":"october","latitude":"52","setting":"rural","town":"","building":"A lock-keeper''s cottage of brick and slate.","grounds":"A walled yard beside the canal.","features":[],"philosophy":"none","weather":"Windy","weather_until":2,"bad_days":0,"quiet_days":0,"suggestions":true,"pace":"quiet","pictures":false,"sanitation":54,"problems":[],"mains":true,"vehicle":"a rusty van","fuel":50,"stash":"","high_roads":0,"low_roads":0,"badges":["First Siege Survived","Day 1 Survivor"],"earned":[],"seen":[],"ending":"none","epilogue":"","played_on":false,"setup":["add Inès age=52 skills=Crafting player","add Tomás age=24 relation=son goal=\"find his girlfriend across the river\" traits=Brave,Clumsy skills=\"Melee Weapons\"","add Maud age=61 relation=friend goal=\"keep an old illness secret\" traits=Compassionate,Erratic skills=\"First Aid\"","add Biscuit age=30 animal=dog traits=\"Early Warning\"","neighbour Pruitt where=\"at the toll house\"","weakness \"scullery door\"","weakness \"towpath window\"","weakness \"coal hatch\"","begin month=october latitude=52 setting=rural building=\"A lock-keeper''s cottage of brick and slate.\" grounds=\"A walled yard beside the canal.\" vehicle=\"a rusty van\" items=hatchet:1,backpack:1,leather-jacket:1 suggestions=yes"]} 64251eeb','{"id":"world","begun":true,"leader":"person:1","month":"october","latitude":"52","setting":"rural","town":"","building":"A lock-keeper''s cottage of brick and slate.","grounds":"A walled yard beside the canal.","features":[],"philosophy":"none","weather":"Windy","weather_until":2,"bad_days":0,"quiet_days":0,"suggestions":true,"pace":"quiet","pictures":false,"sanitation":58,"problems":[],"mains":true,"vehicle":"a rusty van","fuel":50,"stash":"","high_roads":0,"low_roads":0,"badges":["First Siege Survived","Day 1 Survivor"],"earned":[],"seen":[],"ending":"none","epilogue":"","played_on":false,"setup":["add Inès age=52 skills=Crafting player","add Tomás age=24 relation=son goal=\"find his girlfriend across the river\" traits=Brave,Clumsy skills=\"Melee Weapons\"","add Maud age=61 relation=friend goal=\"keep an old illness secret\" traits=Compassionate,Erratic skills=\"First Aid\"","add Biscuit age=30 animal=dog traits=\"Early Warning\"","neighbour Pruitt where=\"at the toll house\"","weakness \"scullery door\"","weakness \"towpath window\"","weakness \"coal hatch\"","begin month=october latitude=52 setting=rural building=\"A lock-keeper''s cottage of brick and slate.\" grounds=\"A walled yard beside the canal.\" vehicle=\"a rusty van\" items=hatchet:1,backpack:1,leather-jacket:1 suggestions=yes"]} 9a19d5d3');
INSERT INTO "touch" VALUES(24,'person:1','{"id":"person:1","name":"Inès","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":true,"age":52,"relation":"","animal":"","looks":"","pe":66,"stress":34,"resolved_to":34,"nourishment":"sustained","starving_nights":0,"morale":50,"afflictions":[],"virtues":[],"injuries":[],"skills":{"crafting":{"name":"Crafting","level":"learned","successes":3},"shelter-building":{"name":"Shelter Building","level":"practicing","successes":1}},"head":"","body":"Leather Jacket","goal":"","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} ad06e37b','{"id":"person:1","name":"Inès","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":true,"age":52,"relation":"","animal":"","looks":"","pe":66,"stress":34,"resolved_to":34,"nourishment":"sustained","starving_nights":0,"morale":50,"afflictions":[],"virtues":[],"injuries":[],"skills":{"crafting":{"name":"Crafting","level":"learned","successes":3},"shelter-building":{"name":"Shelter Building","level":"practicing","successes":1},"gardening":{"name":"Gardening","level":"practicing","successes":0},"first-aid":{"name":"First Aid","level":"practicing","successes":1}},"head":"","body":"Leather Jacket","goal":"","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 42b029bf');
INSERT INTO "touch" VALUES(25,'serial','{"id":"serial","last":37} a3ea0f4c','{"id":"serial","last":39} 3d6922c2');
INSERT INTO "touch" VALUES(25,'project:38',NULL,'{"id":"project:38","name":"Build Compost System","hidden":false,"need":2,"progress":1,"kind":"compost","trait":"composting","materials":{},"span":86400,"ready_at":0,"last_test":"Day 6: Inès and Maud","notes":""} ab5ec63f');
INSERT INTO "touch" VALUES(25,'meters','{"id":"meters","made":{},"since_siege":null,"heard":[],"scent_adjustment":0,"yesterday":[[0,0]]} 897b6ef0','{"id":"meters","made":{"building":10},"since_siege":null,"heard":["building"],"scent_adjustment":0,"yesterday":[[0,0]]} 3e50f757');
INSERT INTO "touch" VALUES(25,'scene:39',NULL,'{"id":"scene:39","team":null,"events":{"building":1},"din":10} 932c6a66');
INSERT INTO "touch" VALUES(25,'person:1','{"id":"person:1","name":"Inès","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":true,"age":52,"relation":"","animal":"","looks":"","pe":66,"stress":34,"resolved_to":34,"nourishment":"sustained","starving_nights":0,"morale":50,"afflictions":[],"virtues":[],"injuries":[],"skills":{"crafting":{"name":"Crafting","level":"learned","successes":3},"shelter-building":{"name":"Shelter Building","level":"practicing","successes":1},"gardening":{"name":"Gardening","level":"practicing","successes":0},"first-aid":{"name":"First Aid","level":"practicing","successes":1}},"head":"","body":"Leather Jacket","goal":"","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 42b029bf','{"id":"person:1","name":"Inès","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":true,"age":52,"relation":"","animal":"","looks":"","pe":58,"stress":34,"resolved_to":34,"nourishment":"sustained","starving_nights":0,"morale":50,"afflictions":[],"virtues":[],"injuries":[],"skills":{"crafting":{"name":"Crafting","level":"learned","successes":3},"shelter-building":{"name":"Shelter Building","level":"practicing","successes":1},"gardening":{"name":"Gardening","level":"practicing","successes":0},"first-aid":{"name":"First Aid","level":"practicing","successes":1},"composting":{"name":"Composting","level":"practicing","successes":1}},"head":"","body":"Leather Jacket","goal":"","flags":[],"today":{"majors":1,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} fb77e862');
INSERT INTO "touch" VALUES(25,'person:3','{"id":"person:3","name":"Maud","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Compassionate","Erratic"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":61,"relation":"friend","animal":"","looks":"a heavy limp","pe":63,"stress":10,"resolved_to":10,"nourishment":"sustained","starving_nights":0,"morale":66,"afflictions":[],"virtues":[],"injuries":[],"skills":{"first-aid":{"name":"First Aid","level":"learned","successes":3}},"head":"","body":"","goal":"keep an old illness secret","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 45ac7acd','{"id":"person:3","name":"Maud","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Compassionate","Erratic"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":61,"relation":"friend","animal":"","looks":"a heavy limp","pe":55,"stress":10,"resolved_to":10,"nourishment":"sustained","starving_nights":0,"morale":66,"afflictions":[],"virtues":[],"injuries":[],"skills":{"first-aid":{"name":"First Aid","level":"learned","successes":3},"composting":{"name":"Composting","level":"practicing","successes":1}},"head":"","body":"","goal":"keep an old illness secret","flags":[],"today":{"majors":1,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 6fe7f94e');
INSERT INTO "touch" VALUES(25,'last','{"id":"last","result":{"shortfall":false,"sanitation":54,"outcome":"quiet"}} 31458fb3','{"id":"last","result":{"progress":1}} 1154d6ea');
INSERT INTO "touch" VALUES(25,'clock','{"id":"clock","now":86400,"calendar_shift":345600,"dawn_at":172800} bf08639d','{"id":"clock","now":109800,"calendar_shift":345600,"dawn_at":172800} 1922588d');
INSERT INTO "touch" VALUES(26,'meters','{"id":"meters","made":{"building":10},"since_siege":null,"heard":["building"],"scent_adjustment":0,"yesterday":[[0,0]]} 3e50f757','{"id":"meters","made":{"building":20},"since_siege":null,"heard":["building"],"scent_adjustment":0,"yesterday":[[0,0]]} 22d292d4');
INSERT INTO "touch" VALUES(26,'scene:39','{"id":"scene:39","team":null,"events":{"building":1},"din":10} 932c6a66','{"id":"scene:39","team":null,"events":{"building":2},"din":10} e4b2b896');
INSERT INTO "touch" VALUES(26,'project:38','{"id":"project:38","name":"Build Compost System","hidden":false,"need":2,"progress":1,"kind":"compost","trait":"composting","materials":{},"span":86400,"ready_at":0,"last_test":"Day 6: Inès and Maud","notes":""} ab5ec63f','{"id":"project:38","name":"Build Compost System","hidden":false,"need":2,"progress":2,"kind":"compost","trait":"composting","materials":{},"span":86400,"ready_at":0,"last_test":"Day 6: Inès and Maud","notes":""} ff5ed96a');
INSERT INTO "touch" VALUES(26,'person:1','{"id":"person:1","name":"Inès","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":true,"age":52,"relation":"","animal":"","looks":"","pe":58,"stress":34,"resolved_to":34,"nourishment":"sustained","starving_nights":0,"morale":50,"afflictions":[],"virtues":[],"injuries":[],"skills":{"crafting":{"name":"Crafting","level":"learned","successes":3},"shelter-building":{"name":"Shelter Building","level":"practicing","successes":1},"gardening":{"name":"Gardening","level":"practicing","successes":0},"first-aid":{"name":"First Aid","level":"practicing","successes":1},"composting":{"name":"Composting","level":"practicing","successes":1}},"head":"","body":"Leather Jacket","goal":"","flags":[],"today":{"majors":1,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} fb77e862','{"id":"person:1","name":"Inès","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":true,"age":52,"relation":"","animal":"","looks":"","pe":50,"stress":29,"resolved_to":34,"nourishment":"sustained","starving_nights":0,"morale":50,"afflictions":[],"virtues":[],"injuries":[],"skills":{"crafting":{"name":"Crafting","level":"learned","successes":3},"shelter-building":{"name":"Shelter Building","level":"practicing","successes":1},"gardening":{"name":"Gardening","level":"practicing","successes":0},"first-aid":{"name":"First Aid","level":"practicing","successes":1},"composting":{"name":"Composting","level":"practicing","successes":2}},"head":"","body":"Leather Jacket","goal":"","flags":[],"today":{"majors":2,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 71132339');
INSERT INTO "touch" VALUES(26,'person:3','{"id":"person:3","name":"Maud","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Compassionate","Erratic"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":61,"relation":"friend","animal":"","looks":"a heavy limp","pe":55,"stress":10,"resolved_to":10,"nourishment":"sustained","starving_nights":0,"morale":66,"afflictions":[],"virtues":[],"injuries":[],"skills":{"first-aid":{"name":"First Aid","level":"learned","successes":3},"composting":{"name":"Composting","level":"practicing","successes":1}},"head":"","body":"","goal":"keep an old illness secret","flags":[],"today":{"majors":1,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 6fe7f94e','{"id":"person:3","name":"Maud","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Compassionate","Erratic"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":61,"relation":"friend","animal":"","looks":"a heavy limp","pe":47,"stress":5,"resolved_to":10,"nourishment":"sustained","starving_nights":0,"morale":81,"afflictions":[],"virtues":[],"injuries":[],"skills":{"first-aid":{"name":"First Aid","level":"learned","successes":3},"composting":{"name":"Composting","level":"practicing","successes":2}},"head":"","body":"","goal":"keep an old illness secret","flags":[],"today":{"majors":2,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} fde9c572');
INSERT INTO "touch" VALUES(26,'serial','{"id":"serial","last":39} 3d6922c2','{"id":"serial","last":42} dbd2ed8c');
INSERT INTO "touch" VALUES(26,'page:40',NULL,'{"id":"page:40","day":6,"lines":["Finished: Build Compost System."]} 1a1a1a97');
INSERT INTO "touch" VALUES(26,'smell:41',NULL,'{"id":"smell:41","name":"compost","hidden":false,"scent":25,"noise":0,"dawns":0} 5012f431');
INSERT INTO "touch" VALUES(26,'item:42',NULL,'{"id":"item:42","name":"Fertilizer","count":"2","holder":null,"durability":[],"spoils_on":[],"ammunition":false} db6a7c37');
INSERT INTO "touch" VALUES(26,'world','{"id":"world","begun":true,"leader":"person:1","month":"october","latitude":"52","setting":"rural","town":"","building":"A lock-keeper''s cottage of brick and slate.","grounds":"A walled yard beside the canal.","features":[],"philosophy":"none","weather":"Windy","weather_until":2,"bad_days":0,"quiet_days":0,"suggestions":true,"pace":"quiet","pictures":false,"sanitation":58,"problems":[],"mains":true,"vehicle":"a rusty van","fuel":50,"stash":"","high_roads":0,"low_roads":0,"badges":["First Siege Survived","Day 1 Survivor"],"earned":[],"seen":[],"ending":"none","epilogue":"","played_on":false,"setup":["add Inès age=52 skills=Crafting player","add Tomás age=24 relation=son goal=\"find his girlfriend across the river\" traits=Brave,Clumsy skills=\"Melee Weapons\"","add Maud age=61 relation=friend goal=\"keep an old illness secret\" traits=Compassionate,Erratic skills=\"First Aid\"","add Biscuit age=30 animal=dog traits=\"Early Warning\"","neighbour Pruitt where=\"at the toll house\"","weakness \"scullery door\"","weakness \"towpath window\"","weakness \"coal hatch\"","begin month=october latitude=52 setting=rural building=\"A lock-keeper''s cottage of brick and slate.\" grounds=\"A walled yard beside the canal.\" vehicle=\"a rusty van\" items=hatchet:1,backpack:1,leather-jacket:1 suggestions=yes"]} 9a19d5d3','{"id":"world","begun":true,"leader":"person:1","month":"october","latitude":"52","setting":"rural","town":"","building":"A lock-keeper''s cottage of brick and slate.","grounds":"A walled yard beside the canal.","features":[],"philosophy":"none","weather":"Windy","weather_until":2,"bad_days":0,"quiet_days":0,"suggestions":true,"pace":"quiet","pictures":false,"sanitation":58,"problems":[],"mains":true,"vehicle":"a rusty van","fuel":50,"stash":"","high_roads":0,"low_roads":0,"badges":["First Siege Survived","Day 1 Survivor","Waste Not"],"earned":["Beacon of Hope"],"seen":[],"ending":"none","epilogue":"","played_on":false,"setup":["add Inès age=52 skills=Crafting player","add Tomás age=24 relation=son goal=\"find his girlfriend across the river\" traits=Brave,Clumsy skills=\"Melee Weapons\"","add Maud age=61 relation=friend goal=\"keep an old illness secret\" traits=Compassionate,Erratic skills=\"First Aid\"","add Biscuit age=30 animal=dog traits=\"Early Warning\"","neighbour Pruitt where=\"at the toll house\"","weakness \"scullery door\"","weakness \"towpath window\"","weakness \"coal hatch\"","begin month=october latitude=52 setting=rural building=\"A lock-keeper''s cottage of brick and slate.\" grounds=\"A walled yard beside the canal.\" vehicle=\"a rusty van\" items=hatchet:1,backpack:1,leather-jacket:1 suggestions=yes"]} 4d833533');
INSERT INTO "touch" VALUES(26,'person:2','{"id":"person:2","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Brave","Clumsy"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":24,"relation":"son","animal":"","looks":"a fresh burn on one hand","pe":65,"stress":22,"resolved_to":22,"nourishment":"sustained","starving_nights":0,"morale":85,"afflictions":[],"virtues":[],"injuries":[],"skills":{"melee-weapons":{"name":"Melee Weapons","level":"learned","successes":3}},"head":"","body":"","goal":"find his girlfriend across the river","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} cffe026f','{"id":"person:2","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Brave","Clumsy"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":24,"relation":"son","animal":"","looks":"a fresh burn on one hand","pe":65,"stress":22,"resolved_to":22,"nourishment":"sustained","starving_nights":0,"morale":100,"afflictions":[],"virtues":[],"injuries":[],"skills":{"melee-weapons":{"name":"Melee Weapons","level":"learned","successes":3}},"head":"","body":"","goal":"find his girlfriend across the river","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} fae35c2c');
INSERT INTO "touch" VALUES(26,'person:4','{"id":"person:4","name":"Biscuit","hidden":false,"foe":false,"count":1,"letter":"b","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Early Warning"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":30,"relation":"","animal":"dog","looks":"","pe":80,"stress":5,"resolved_to":10,"nourishment":"sustained","starving_nights":0,"morale":85,"afflictions":[],"virtues":[],"injuries":[],"skills":{},"head":"","body":"","goal":"","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} e114c03d','{"id":"person:4","name":"Biscuit","hidden":false,"foe":false,"count":1,"letter":"b","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Early Warning"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":30,"relation":"","animal":"dog","looks":"","pe":80,"stress":5,"resolved_to":10,"nourishment":"sustained","starving_nights":0,"morale":100,"afflictions":[],"virtues":[],"injuries":[],"skills":{},"head":"","body":"","goal":"","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} cdf3fb3a');
INSERT INTO "touch" VALUES(26,'last','{"id":"last","result":{"progress":1}} 1154d6ea','{"id":"last","result":{"progress":2}} 131268b3');
INSERT INTO "touch" VALUES(26,'routine','{"id":"routine","done":["weather","perimeter","building","event","world","growth","spoilage","rivals","companions","incursion"],"stepping":false,"dusk":false,"marks":[],"attacked":true,"breached":false,"watched":false,"horde":0,"wounds":0} e48cc2c0','{"id":"routine","done":["weather","perimeter","building","event","world","growth","spoilage","rivals","companions","incursion"],"stepping":false,"dusk":true,"marks":["dusk"],"attacked":true,"breached":false,"watched":false,"horde":0,"wounds":0} 2fcfe305');
INSERT INTO "touch" VALUES(26,'clock','{"id":"clock","now":109800,"calendar_shift":345600,"dawn_at":172800} 1922588d','{"id":"clock","now":133200,"calendar_shift":345600,"dawn_at":172800} 952fa560');
INSERT INTO "touch" VALUES(27,'serial','{"id":"serial","last":42} dbd2ed8c','{"id":"serial","last":43} c2c9dccd');
INSERT INTO "touch" VALUES(27,'project:43',NULL,'{"id":"project:43","name":"Build Rainwater Harvester","hidden":false,"need":2,"progress":1,"kind":"rainwater-harvester","trait":"shelter-building","materials":{},"span":86400,"ready_at":0,"last_test":"Day 6: Tomás","notes":""} 4dbfc091');
INSERT INTO "touch" VALUES(27,'person:2','{"id":"person:2","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Brave","Clumsy"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":24,"relation":"son","animal":"","looks":"a fresh burn on one hand","pe":65,"stress":22,"resolved_to":22,"nourishment":"sustained","starving_nights":0,"morale":100,"afflictions":[],"virtues":[],"injuries":[],"skills":{"melee-weapons":{"name":"Melee Weapons","level":"learned","successes":3}},"head":"","body":"","goal":"find his girlfriend across the river","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} fae35c2c','{"id":"person:2","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Brave","Clumsy"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":24,"relation":"son","animal":"","looks":"a fresh burn on one hand","pe":55,"stress":22,"resolved_to":22,"nourishment":"sustained","starving_nights":0,"morale":100,"afflictions":[],"virtues":[],"injuries":[],"skills":{"melee-weapons":{"name":"Melee Weapons","level":"learned","successes":3},"shelter-building":{"name":"Shelter Building","level":"practicing","successes":1}},"head":"","body":"","goal":"find his girlfriend across the river","flags":[],"today":{"majors":1,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} a5137279');
INSERT INTO "touch" VALUES(27,'last','{"id":"last","result":{"progress":2}} 131268b3','{"id":"last","result":{"progress":1}} 1154d6ea');
INSERT INTO "touch" VALUES(28,'garden','{"id":"garden","exists":false,"state":"neglected","soil":50,"plants":[],"trampled":false,"lost":0,"pioneers_ready":0} 827a0f2f','{"id":"garden","exists":true,"state":"fallow","soil":50,"plants":[],"trampled":false,"lost":0,"pioneers_ready":0} 100a3412');
INSERT INTO "touch" VALUES(28,'person:2','{"id":"person:2","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Brave","Clumsy"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":24,"relation":"son","animal":"","looks":"a fresh burn on one hand","pe":55,"stress":22,"resolved_to":22,"nourishment":"sustained","starving_nights":0,"morale":100,"afflictions":[],"virtues":[],"injuries":[],"skills":{"melee-weapons":{"name":"Melee Weapons","level":"learned","successes":3},"shelter-building":{"name":"Shelter Building","level":"practicing","successes":1}},"head":"","body":"","goal":"find his girlfriend across the river","flags":[],"today":{"majors":1,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} a5137279','{"id":"person:2","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Brave","Clumsy"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":24,"relation":"son","animal":"","looks":"a fresh burn on one hand","pe":45,"stress":22,"resolved_to":22,"nourishment":"sustained","starving_nights":0,"morale":100,"afflictions":[],"virtues":[],"injuries":[],"skills":{"melee-weapons":{"name":"Melee Weapons","level":"learned","successes":3},"shelter-building":{"name":"Shelter Building","level":"practicing","successes":1}},"head":"","body":"","goal":"find his girlfriend across the river","flags":[],"today":{"majors":2,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 1adad3d9');
INSERT INTO "touch" VALUES(29,'item:36','{"id":"item:36","name":"Seeds","count":"2","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 3eb0eaa2','{"id":"item:36","name":"Seeds","count":"1","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 7203c00b');
INSERT INTO "touch" VALUES(29,'last','{"id":"last","result":{"progress":1}} 1154d6ea','{"id":"last","result":{"outcome":"success","chance":60,"target":60,"dice":[20]}} 4ee53d54');
INSERT INTO "touch" VALUES(29,'person:1','{"id":"person:1","name":"Inès","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":true,"age":52,"relation":"","animal":"","looks":"","pe":50,"stress":29,"resolved_to":34,"nourishment":"sustained","starving_nights":0,"morale":50,"afflictions":[],"virtues":[],"injuries":[],"skills":{"crafting":{"name":"Crafting","level":"learned","successes":3},"shelter-building":{"name":"Shelter Building","level":"practicing","successes":1},"gardening":{"name":"Gardening","level":"practicing","successes":0},"first-aid":{"name":"First Aid","level":"practicing","successes":1},"composting":{"name":"Composting","level":"practicing","successes":2}},"head":"","body":"Leather Jacket","goal":"","flags":[],"today":{"majors":2,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 71132339','{"id":"person:1","name":"Inès","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":true,"age":52,"relation":"","animal":"","looks":"","pe":49,"stress":29,"resolved_to":34,"nourishment":"sustained","starving_nights":0,"morale":50,"afflictions":[],"virtues":[],"injuries":[],"skills":{"crafting":{"name":"Crafting","level":"learned","successes":3},"shelter-building":{"name":"Shelter Building","level":"practicing","successes":1},"gardening":{"name":"Gardening","level":"practicing","successes":1},"first-aid":{"name":"First Aid","level":"practicing","successes":1},"composting":{"name":"Composting","level":"practicing","successes":2}},"head":"","body":"Leather Jacket","goal":"","flags":[],"today":{"majors":2,"minors":1,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} a5e0108a');
INSERT INTO "touch" VALUES(29,'garden','{"id":"garden","exists":true,"state":"fallow","soil":50,"plants":[],"trampled":false,"lost":0,"pioneers_ready":0} 100a3412','{"id":"garden","exists":true,"state":"productive","soil":50,"plants":[{"name":"Radishes","planted":6,"days":3}],"trampled":false,"lost":0,"pioneers_ready":0} 390bb292');
INSERT INTO "touch" VALUES(29,'serial','{"id":"serial","last":43} c2c9dccd','{"id":"serial","last":44} 8d884a0a');
INSERT INTO "touch" VALUES(29,'smell:44',NULL,'{"id":"smell:44","name":"garden","hidden":false,"scent":20,"noise":0,"dawns":0} 23c36d46');
INSERT INTO "touch" VALUES(30,'person:2','{"id":"person:2","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Brave","Clumsy"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":24,"relation":"son","animal":"","looks":"a fresh burn on one hand","pe":45,"stress":22,"resolved_to":22,"nourishment":"sustained","starving_nights":0,"morale":100,"afflictions":[],"virtues":[],"injuries":[],"skills":{"melee-weapons":{"name":"Melee Weapons","level":"learned","successes":3},"shelter-building":{"name":"Shelter Building","level":"practicing","successes":1}},"head":"","body":"","goal":"find his girlfriend across the river","flags":[],"today":{"majors":2,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 1adad3d9','{"id":"person:2","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Brave","Clumsy"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":24,"relation":"son","animal":"","looks":"a fresh burn on one hand","pe":45,"stress":27,"resolved_to":22,"nourishment":"sustained","starving_nights":0,"morale":100,"afflictions":[],"virtues":[],"injuries":[{"name":"Sprained Ankle","serious":false,"permanent":false,"hidden":false}],"skills":{"melee-weapons":{"name":"Melee Weapons","level":"learned","successes":3},"shelter-building":{"name":"Shelter Building","level":"practicing","successes":1}},"head":"","body":"","goal":"find his girlfriend across the river","flags":[],"today":{"majors":2,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 75fe9787');
INSERT INTO "touch" VALUES(31,'group:24','{"id":"group:24","name":"Rivals","hidden":true,"trust":"neutral","good":0,"bad":0,"notes":"","archetype":"Paranoid Survivalists","leader":"Carmen","leader_trait":"Cruel","goal":"Hold the water tower","disposition":-20} 6b9ee557','{"id":"group:24","name":"Rivals","hidden":true,"trust":"hostile","good":0,"bad":0,"notes":"","archetype":"Paranoid Survivalists","leader":"Carmen","leader_trait":"Cruel","goal":"Hold the water tower","disposition":-30} e1c3e92c');
INSERT INTO "touch" VALUES(33,'siege','{"id":"siege","day":1,"step":"over","baseline":7,"horde":7,"special":"none","special_hp":0,"trapped":0,"screamed":0,"stopped":0,"killed":0,"adjustment":0,"settled_chance":15,"breaches":0,"overrun":false,"damage":0,"security_before":35,"largest":7} 56b936f7','{"id":"siege","day":6,"step":"over","baseline":14,"horde":16,"special":"none","special_hp":0,"trapped":0,"screamed":0,"stopped":0,"killed":0,"adjustment":0,"settled_chance":50,"breaches":0,"overrun":false,"damage":0,"security_before":55,"largest":16} b2d3e6de');
INSERT INTO "touch" VALUES(33,'meters','{"id":"meters","made":{"building":20},"since_siege":null,"heard":["building"],"scent_adjustment":0,"yesterday":[[0,0]]} 22d292d4','{"id":"meters","made":{"building":20},"since_siege":{},"heard":[],"scent_adjustment":0,"yesterday":[[0,0]]} 0a40f262');
INSERT INTO "touch" VALUES(33,'routine','{"id":"routine","done":["weather","perimeter","building","event","world","growth","spoilage","rivals","companions","incursion"],"stepping":false,"dusk":true,"marks":["dusk"],"attacked":true,"breached":false,"watched":false,"horde":0,"wounds":0} 2fcfe305','{"id":"routine","done":["weather","perimeter","building","event","world","growth","spoilage","rivals","companions","incursion"],"stepping":false,"dusk":true,"marks":["dusk","held"],"attacked":true,"breached":false,"watched":false,"horde":0,"wounds":0} b146584d');
INSERT INTO "touch" VALUES(33,'last','{"id":"last","result":{"outcome":"success","chance":60,"target":60,"dice":[20]}} 4ee53d54','{"id":"last","result":{"baseline":14,"horde":16,"special":"none","attackers":16,"breaches":0,"overrun":false,"damage":0,"chance":50,"outcome":"held"}} d3d9b9ca');
INSERT INTO "touch" VALUES(33,'serial','{"id":"serial","last":44} 8d884a0a','{"id":"serial","last":45} 94937b4b');
INSERT INTO "touch" VALUES(33,'night:45',NULL,'{"id":"night:45","day":6,"noise":20,"scent":45,"horde":16,"attackers":16,"breaches":0,"security":55} 18b5bfac');
INSERT INTO "touch" VALUES(33,'page:40','{"id":"page:40","day":6,"lines":["Finished: Build Compost System."]} 1a1a1a97','{"id":"page:40","day":6,"lines":["Finished: Build Compost System.","The horde came, and did not get in."]} cc94b91e');
INSERT INTO "touch" VALUES(34,'routine','{"id":"routine","done":["weather","perimeter","building","event","world","growth","spoilage","rivals","companions","incursion"],"stepping":false,"dusk":true,"marks":["dusk","held"],"attacked":true,"breached":false,"watched":false,"horde":0,"wounds":0} b146584d','{"id":"routine","done":["weather","perimeter","building","event","world","growth","spoilage","rivals","companions","incursion","downtime"],"stepping":false,"dusk":true,"marks":["dusk","held"],"attacked":true,"breached":false,"watched":false,"horde":0,"wounds":0} 5ae1866c');
INSERT INTO "touch" VALUES(34,'world','{"id":"world","begun":true,"leader":"person:1","month":"october","latitude":"52","setting":"rural","town":"","building":"A lock-keeper''s cottage of brick and slate.","grounds":"A walled yard beside the canal.","features":[],"philosophy":"none","weather":"Windy","weather_until":2,"bad_days":0,"quiet_days":0,"suggestions":true,"pace":"quiet","pictures":false,"sanitation":58,"problems":[],"mains":true,"vehicle":"a rusty van","fuel":50,"stash":"","high_roads":0,"low_roads":0,"badges":["First Siege Survived","Day 1 Survivor","Waste Not"],"earned":["Beacon of Hope"],"seen":[],"ending":"none","epilogue":"","played_on":false,"setup":["add Inès age=52 skills=Crafting player","add Tomás age=24 relation=son goal=\"find his girlfriend across the river\" traits=Brave,Clumsy skills=\"Melee Weapons\"","add Maud age=61 relation=friend goal=\"keep an old illness secret\" traits=Compassionate,Erratic skills=\"First Aid\"","add Biscuit age=30 animal=dog traits=\"Early Warning\"","neighbour Pruitt where=\"at the toll house\"","weakness \"scullery door\"","weakness \"towpath window\"","weakness \"coal hatch\"","begin month=october latitude=52 setting=rural building=\"A lock-keeper''s cottage of brick and slate.\" grounds=\"A walled yard beside the canal.\" vehicle=\"a rusty van\" items=hatchet:1,backpack:1,leather-jacket:1 suggestions=yes"]} 4d833533','{"id":"world","begun":true,"leader":"person:1","month":"october","latitude":"52","setting":"rural","town":"","building":"A lock-keeper''s cottage of brick and slate.","grounds":"A walled yard beside the canal.","features":[],"philosophy":"none","weather":"Windy","weather_until":2,"bad_days":0,"quiet_days":0,"suggestions":true,"pace":"quiet","pictures":false,"sanitation":58,"problems":[],"mains":true,"vehicle":"a rusty van","fuel":50,"stash":"","high_roads":0,"low_roads":0,"badges":["First Siege Survived","Day 1 Survivor","Waste Not","Beacon of Hope"],"earned":[],"seen":[],"ending":"none","epilogue":"","played_on":false,"setup":["add Inès age=52 skills=Crafting player","add Tomás age=24 relation=son goal=\"find his girlfriend across the river\" traits=Brave,Clumsy skills=\"Melee Weapons\"","add Maud age=61 relation=friend goal=\"keep an old illness secret\" traits=Compassionate,Erratic skills=\"First Aid\"","add Biscuit age=30 animal=dog traits=\"Early Warning\"","neighbour Pruitt where=\"at the toll house\"","weakness \"scullery door\"","weakness \"towpath window\"","weakness \"coal hatch\"","begin month=october latitude=52 setting=rural building=\"A lock-keeper''s cottage of brick and slate.\" grounds=\"A walled yard beside the canal.\" vehicle=\"a rusty van\" items=hatchet:1,backpack:1,leather-jacket:1 suggestions=yes"]} 9e31adb6');
INSERT INTO "touch" VALUES(35,'person:1','{"id":"person:1","name":"Inès","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":true,"age":52,"relation":"","animal":"","looks":"","pe":49,"stress":29,"resolved_to":34,"nourishment":"sustained","starving_nights":0,"morale":50,"afflictions":[],"virtues":[],"injuries":[],"skills":{"crafting":{"name":"Crafting","level":"learned","successes":3},"shelter-building":{"name":"Shelter Building","level":"practicing","successes":1},"gardening":{"name":"Gardening","level":"practicing","successes":1},"first-aid":{"name":"First Aid","level":"practicing","successes":1},"composting":{"name":"Composting","level":"practicing","successes":2}},"head":"","body":"Leather Jacket","goal":"","flags":[],"today":{"majors":2,"minors":1,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} a5e0108a','{"id":"person:1","name":"Inès","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":true,"age":52,"relation":"","animal":"","looks":"","pe":48,"stress":19,"resolved_to":34,"nourishment":"sustained","starving_nights":0,"morale":50,"afflictions":[],"virtues":[],"injuries":[],"skills":{"crafting":{"name":"Crafting","level":"learned","successes":3},"shelter-building":{"name":"Shelter Building","level":"practicing","successes":1},"gardening":{"name":"Gardening","level":"practicing","successes":1},"first-aid":{"name":"First Aid","level":"practicing","successes":1},"composting":{"name":"Composting","level":"practicing","successes":2}},"head":"","body":"Leather Jacket","goal":"","flags":[],"today":{"majors":2,"minors":2,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":["a talk","evening"]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 38b8fcc0');
INSERT INTO "touch" VALUES(35,'person:3','{"id":"person:3","name":"Maud","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Compassionate","Erratic"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":61,"relation":"friend","animal":"","looks":"a heavy limp","pe":47,"stress":5,"resolved_to":10,"nourishment":"sustained","starving_nights":0,"morale":81,"afflictions":[],"virtues":[],"injuries":[],"skills":{"first-aid":{"name":"First Aid","level":"learned","successes":3},"composting":{"name":"Composting","level":"practicing","successes":2}},"head":"","body":"","goal":"keep an old illness secret","flags":[],"today":{"majors":2,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} fde9c572','{"id":"person:3","name":"Maud","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Compassionate","Erratic"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":61,"relation":"friend","animal":"","looks":"a heavy limp","pe":47,"stress":0,"resolved_to":10,"nourishment":"sustained","starving_nights":0,"morale":86,"afflictions":[],"virtues":[],"injuries":[],"skills":{"first-aid":{"name":"First Aid","level":"learned","successes":3},"composting":{"name":"Composting","level":"practicing","successes":2}},"head":"","body":"","goal":"keep an old illness secret","flags":[],"today":{"majors":2,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} f39a0344');
INSERT INTO "touch" VALUES(36,'routine','{"id":"routine","done":["weather","perimeter","building","event","world","growth","spoilage","rivals","companions","incursion","downtime"],"stepping":false,"dusk":true,"marks":["dusk","held"],"attacked":true,"breached":false,"watched":false,"horde":0,"wounds":0} 5ae1866c','{"id":"routine","done":["weather","perimeter","building","event","world","growth","spoilage","rivals","companions","incursion","downtime","rations"],"stepping":false,"dusk":true,"marks":["dusk","held"],"attacked":true,"breached":false,"watched":false,"horde":0,"wounds":0} 71125df9');
INSERT INTO "touch" VALUES(36,'item:6','{"id":"item:6","name":"Food","count":"9","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 0b92aa5d','{"id":"item:6","name":"Food","count":"11/2","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 513acc1b');
INSERT INTO "touch" VALUES(36,'item:7','{"id":"item:7","name":"Water","count":"11","holder":null,"durability":[],"spoils_on":[],"ammunition":false} a1c9ad48','{"id":"item:7","name":"Water","count":"15/2","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 8f1e5f1f');
INSERT INTO "touch" VALUES(36,'person:1','{"id":"person:1","name":"Inès","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":true,"age":52,"relation":"","animal":"","looks":"","pe":48,"stress":19,"resolved_to":34,"nourishment":"sustained","starving_nights":0,"morale":50,"afflictions":[],"virtues":[],"injuries":[],"skills":{"crafting":{"name":"Crafting","level":"learned","successes":3},"shelter-building":{"name":"Shelter Building","level":"practicing","successes":1},"gardening":{"name":"Gardening","level":"practicing","successes":1},"first-aid":{"name":"First Aid","level":"practicing","successes":1},"composting":{"name":"Composting","level":"practicing","successes":2}},"head":"","body":"Leather Jacket","goal":"","flags":[],"today":{"majors":2,"minors":2,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":["a talk","evening"]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 38b8fcc0','{"id":"person:1","name":"Inès","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":true,"age":52,"relation":"","animal":"","looks":"","pe":48,"stress":19,"resolved_to":34,"nourishment":"sustained","starving_nights":0,"morale":50,"afflictions":[],"virtues":[],"injuries":[],"skills":{"crafting":{"name":"Crafting","level":"learned","successes":3},"shelter-building":{"name":"Shelter Building","level":"practicing","successes":1},"gardening":{"name":"Gardening","level":"practicing","successes":1},"first-aid":{"name":"First Aid","level":"practicing","successes":1},"composting":{"name":"Composting","level":"practicing","successes":2}},"head":"","body":"Leather Jacket","goal":"","flags":[],"today":{"majors":2,"minors":2,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":["a talk","evening","fed"]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 520b608b');
INSERT INTO "touch" VALUES(36,'person:2','{"id":"person:2","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Brave","Clumsy"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":24,"relation":"son","animal":"","looks":"a fresh burn on one hand","pe":45,"stress":27,"resolved_to":22,"nourishment":"sustained","starving_nights":0,"morale":100,"afflictions":[],"virtues":[],"injuries":[{"name":"Sprained Ankle","serious":false,"permanent":false,"hidden":false}],"skills":{"melee-weapons":{"name":"Melee Weapons","level":"learned","successes":3},"shelter-building":{"name":"Shelter Building","level":"practicing","successes":1}},"head":"","body":"","goal":"find his girlfriend across the river","flags":[],"today":{"majors":2,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 75fe9787','{"id":"person:2","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Brave","Clumsy"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":24,"relation":"son","animal":"","looks":"a fresh burn on one hand","pe":45,"stress":27,"resolved_to":22,"nourishment":"sustained","starving_nights":0,"morale":100,"afflictions":[],"virtues":[],"injuries":[{"name":"Sprained Ankle","serious":false,"permanent":false,"hidden":false}],"skills":{"melee-weapons":{"name":"Melee Weapons","level":"learned","successes":3},"shelter-building":{"name":"Shelter Building","level":"practicing","successes":1}},"head":"","body":"","goal":"find his girlfriend across the river","flags":[],"today":{"majors":2,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":["fed"]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} e597e468');
INSERT INTO "touch" VALUES(36,'person:3','{"id":"person:3","name":"Maud","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Compassionate","Erratic"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":61,"relation":"friend","animal":"","looks":"a heavy limp","pe":47,"stress":0,"resolved_to":10,"nourishment":"sustained","starving_nights":0,"morale":86,"afflictions":[],"virtues":[],"injuries":[],"skills":{"first-aid":{"name":"First Aid","level":"learned","successes":3},"composting":{"name":"Composting","level":"practicing","successes":2}},"head":"","body":"","goal":"keep an old illness secret","flags":[],"today":{"majors":2,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} f39a0344','{"id":"person:3","name":"Maud","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Compassionate","Erratic"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":61,"relation":"friend","animal":"","looks":"a heavy limp","pe":47,"stress":0,"resolved_to":10,"nourishment":"sustained","starving_nights":0,"morale":86,"afflictions":[],"virtues":[],"injuries":[],"skills":{"first-aid":{"name":"First Aid","level":"learned","successes":3},"composting":{"name":"Composting","level":"practicing","successes":2}},"head":"","body":"","goal":"keep an old illness secret","flags":[],"today":{"majors":2,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":["fed"]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 5b075ca1');
INSERT INTO "touch" VALUES(36,'person:4','{"id":"person:4","name":"Biscuit","hidden":false,"foe":false,"count":1,"letter":"b","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Early Warning"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":30,"relation":"","animal":"dog","looks":"","pe":80,"stress":5,"resolved_to":10,"nourishment":"sustained","starving_nights":0,"morale":100,"afflictions":[],"virtues":[],"injuries":[],"skills":{},"head":"","body":"","goal":"","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} cdf3fb3a','{"id":"person:4","name":"Biscuit","hidden":false,"foe":false,"count":1,"letter":"b","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Early Warning"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":30,"relation":"","animal":"dog","looks":"","pe":80,"stress":5,"resolved_to":10,"nourishment":"sustained","starving_nights":0,"morale":100,"afflictions":[],"virtues":[],"injuries":[],"skills":{},"head":"","body":"","goal":"","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":["fed"]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 58f4d795');
INSERT INTO "touch" VALUES(36,'last','{"id":"last","result":{"baseline":14,"horde":16,"special":"none","attackers":16,"breaches":0,"overrun":false,"damage":0,"chance":50,"outcome":"held"}} d3d9b9ca','{"id":"last","result":{"shortfall":false}} bb93e2f9');
INSERT INTO "touch" VALUES(37,'routine','{"id":"routine","done":["weather","perimeter","building","event","world","growth","spoilage","rivals","companions","incursion","downtime","rations"],"stepping":false,"dusk":true,"marks":["dusk","held"],"attacked":true,"breached":false,"watched":false,"horde":0,"wounds":0} 71125df9','{"id":"routine","done":["weather","perimeter","building","event","world","growth","spoilage","rivals","companions","incursion","downtime","rations","sanitation"],"stepping":false,"dusk":true,"marks":["dusk","held"],"attacked":true,"breached":false,"watched":false,"horde":0,"wounds":0} 8163d2af');
INSERT INTO "touch" VALUES(37,'world','{"id":"world","begun":true,"leader":"person:1","month":"october","latitude":"52","setting":"rural","town":"","building":"A lock-keeper''s cottage of brick and slate.","grounds":"A walled yard beside the canal.","features":[],"philosophy":"none","weather":"Windy","weather_until":2,"bad_days":0,"quiet_days":0,"suggestions":true,"pace":"quiet","pictures":false,"sanitation":58,"problems":[],"mains":true,"vehicle":"a rusty van","fuel":50,"stash":"","high_roads":0,"low_roads":0,"badges":["First Siege Survived","Day 1 Survivor","Waste Not","Beacon of Hope"],"earned":[],"seen":[],"ending":"none","epilogue":"","played_on":false,"setup":["add Inès age=52 skills=Crafting player","add Tomás age=24 relation=son goal=\"find his girlfriend across the river\" traits=Brave,Clumsy skills=\"Melee Weapons\"","add Maud age=61 relation=friend goal=\"keep an old illness secret\" traits=Compassionate,Erratic skills=\"First Aid\"","add Biscuit age=30 animal=dog traits=\"Early Warning\"","neighbour Pruitt where=\"at the toll house\"","weakness \"scullery door\"","weakness \"towpath window\"","weakness \"coal hatch\"","begin month=october latitude=52 setting=rural building=\"A lock-keeper''s cottage of brick and slate.\" grounds=\"A walled yard beside the canal.\" vehicle=\"a rusty van\" items=hatchet:1,backpack:1,leather-jacket:1 suggestions=yes"]} 9e31adb6','{"id":"world","begun":true,"leader":"person:1","month":"october","latitude":"52","setting":"rural","town":"","building":"A lock-keeper''s cottage of brick and slate.","grounds":"A walled yard beside the canal.","features":[],"philosophy":"none","weather":"Windy","weather_until":2,"bad_days":0,"quiet_days":0,"suggestions":true,"pace":"quiet","pictures":false,"sanitation":55,"problems":[],"mains":true,"vehicle":"a rusty van","fuel":50,"stash":"","high_roads":0,"low_roads":0,"badges":["First Siege Survived","Day 1 Survivor","Waste Not","Beacon of Hope"],"earned":[],"seen":[],"ending":"none","epilogue":"","played_on":false,"setup":["add Inès age=52 skills=Crafting player","add Tomás age=24 relation=son goal=\"find his girlfriend across the river\" traits=Brave,Clumsy skills=\"Melee Weapons\"","add Maud age=61 relation=friend goal=\"keep an old illness secret\" traits=Compassionate,Erratic skills=\"First Aid\"","add Biscuit age=30 animal=dog traits=\"Early Warning\"","neighbour Pruitt where=\"at the toll house\"","weakness \"scullery door\"","weakness \"towpath window\"","weakness \"coal hatch\"","begin month=october latitude=52 setting=rural building=\"A lock-keeper''s cottage of brick and slate.\" grounds=\"A walled yard beside the canal.\" vehicle=\"a rusty van\" items=hatchet:1,backpack:1,leather-jacket:1 suggestions=yes"]} 928c48ae');
INSERT INTO "touch" VALUES(37,'last','{"id":"last","result":{"shortfall":false}} bb93e2f9','{"id":"last","result":{"sanitation":55}} bd0e6190');
INSERT INTO "touch" VALUES(37,'cup','{"id":"cup","seed":7,"open":5,"secret":15} 4c9f7726','{"id":"cup","seed":7,"open":6,"secret":15} 30fe52fd');
INSERT INTO "touch" VALUES(38,'routine','{"id":"routine","done":["weather","perimeter","building","event","world","growth","spoilage","rivals","companions","incursion","downtime","rations","sanitation"],"stepping":false,"dusk":true,"marks":["dusk","held"],"attacked":true,"breached":false,"watched":false,"horde":0,"wounds":0} 8163d2af','{"id":"routine","done":["weather","perimeter","building","event","world","growth","spoilage","rivals","companions","incursion","downtime","rations","sanitation","morale"],"stepping":false,"dusk":true,"marks":["dusk","held"],"attacked":true,"breached":false,"watched":false,"horde":0,"wounds":0} 54c3b324');
INSERT INTO "touch" VALUES(39,'routine','{"id":"routine","done":["weather","perimeter","building","event","world","growth","spoilage","rivals","companions","incursion","downtime","rations","sanitation","morale"],"stepping":false,"dusk":true,"marks":["dusk","held"],"attacked":true,"breached":false,"watched":false,"horde":0,"wounds":0} 54c3b324','{"id":"routine","done":[],"stepping":false,"dusk":false,"marks":[],"attacked":true,"breached":false,"watched":false,"horde":0,"wounds":0} d17c5bf0');
INSERT INTO "touch" VALUES(39,'person:1','{"id":"person:1","name":"Inès","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":true,"age":52,"relation":"","animal":"","looks":"","pe":48,"stress":19,"resolved_to":34,"nourishment":"sustained","starving_nights":0,"morale":50,"afflictions":[],"virtues":[],"injuries":[],"skills":{"crafting":{"name":"Crafting","level":"learned","successes":3},"shelter-building":{"name":"Shelter Building","level":"practicing","successes":1},"gardening":{"name":"Gardening","level":"practicing","successes":1},"first-aid":{"name":"First Aid","level":"practicing","successes":1},"composting":{"name":"Composting","level":"practicing","successes":2}},"head":"","body":"Leather Jacket","goal":"","flags":[],"today":{"majors":2,"minors":2,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":["a talk","evening","fed"]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 520b608b','{"id":"person:1","name":"Inès","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":133200,"woke_at":172800,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":true,"age":52,"relation":"","animal":"","looks":"","pe":78,"stress":19,"resolved_to":34,"nourishment":"sustained","starving_nights":0,"morale":50,"afflictions":[],"virtues":[],"injuries":[],"skills":{"crafting":{"name":"Crafting","level":"learned","successes":3},"shelter-building":{"name":"Shelter Building","level":"practicing","successes":1},"gardening":{"name":"Gardening","level":"practicing","successes":1},"first-aid":{"name":"First Aid","level":"practicing","successes":1},"composting":{"name":"Composting","level":"practicing","successes":2}},"head":"","body":"Leather Jacket","goal":"","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":6,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 0bf1559a');
INSERT INTO "touch" VALUES(39,'person:2','{"id":"person:2","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Brave","Clumsy"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":24,"relation":"son","animal":"","looks":"a fresh burn on one hand","pe":45,"stress":27,"resolved_to":22,"nourishment":"sustained","starving_nights":0,"morale":100,"afflictions":[],"virtues":[],"injuries":[{"name":"Sprained Ankle","serious":false,"permanent":false,"hidden":false}],"skills":{"melee-weapons":{"name":"Melee Weapons","level":"learned","successes":3},"shelter-building":{"name":"Shelter Building","level":"practicing","successes":1}},"head":"","body":"","goal":"find his girlfriend across the river","flags":[],"today":{"majors":2,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":["fed"]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} e597e468','{"id":"person:2","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":133200,"woke_at":172800,"turns_at":null,"traits":["Brave","Clumsy"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":24,"relation":"son","animal":"","looks":"a fresh burn on one hand","pe":75,"stress":27,"resolved_to":22,"nourishment":"sustained","starving_nights":0,"morale":100,"afflictions":[],"virtues":[],"injuries":[{"name":"Sprained Ankle","serious":false,"permanent":false,"hidden":false}],"skills":{"melee-weapons":{"name":"Melee Weapons","level":"learned","successes":3},"shelter-building":{"name":"Shelter Building","level":"practicing","successes":1}},"head":"","body":"","goal":"find his girlfriend across the river","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":6,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 3191489b');
INSERT INTO "touch" VALUES(39,'person:3','{"id":"person:3","name":"Maud","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Compassionate","Erratic"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":61,"relation":"friend","animal":"","looks":"a heavy limp","pe":47,"stress":0,"resolved_to":10,"nourishment":"sustained","starving_nights":0,"morale":86,"afflictions":[],"virtues":[],"injuries":[],"skills":{"first-aid":{"name":"First Aid","level":"learned","successes":3},"composting":{"name":"Composting","level":"practicing","successes":2}},"head":"","body":"","goal":"keep an old illness secret","flags":[],"today":{"majors":2,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":["fed"]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 5b075ca1','{"id":"person:3","name":"Maud","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":133200,"woke_at":172800,"turns_at":null,"traits":["Compassionate","Erratic"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":61,"relation":"friend","animal":"","looks":"a heavy limp","pe":77,"stress":0,"resolved_to":10,"nourishment":"sustained","starving_nights":0,"morale":86,"afflictions":[],"virtues":[],"injuries":[],"skills":{"first-aid":{"name":"First Aid","level":"learned","successes":3},"composting":{"name":"Composting","level":"practicing","successes":2}},"head":"","body":"","goal":"keep an old illness secret","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":6,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 677fff8b');
INSERT INTO "touch" VALUES(39,'person:4','{"id":"person:4","name":"Biscuit","hidden":false,"foe":false,"count":1,"letter":"b","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["Early Warning"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":30,"relation":"","animal":"dog","looks":"","pe":80,"stress":5,"resolved_to":10,"nourishment":"sustained","starving_nights":0,"morale":100,"afflictions":[],"virtues":[],"injuries":[],"skills":{},"head":"","body":"","goal":"","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":["fed"]},"rested_on":1,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 58f4d795','{"id":"person:4","name":"Biscuit","hidden":false,"foe":false,"count":1,"letter":"b","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":133200,"woke_at":172800,"turns_at":null,"traits":["Early Warning"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":false,"age":30,"relation":"","animal":"dog","looks":"","pe":80,"stress":0,"resolved_to":10,"nourishment":"sustained","starving_nights":0,"morale":100,"afflictions":[],"virtues":[],"injuries":[],"skills":{},"head":"","body":"","goal":"","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":6,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} e6397ef2');
INSERT INTO "touch" VALUES(39,'clock','{"id":"clock","now":133200,"calendar_shift":345600,"dawn_at":172800} 952fa560','{"id":"clock","now":172800,"calendar_shift":345600,"dawn_at":259200} 708578bb');
INSERT INTO "touch" VALUES(39,'serial','{"id":"serial","last":45} 94937b4b','{"id":"serial","last":46} bfbe2888');
INSERT INTO "touch" VALUES(39,'day-end:46',NULL,'{"id":"day-end:46","day":6,"noise":20,"scent":45,"security":55} 06bb6ff4');
INSERT INTO "touch" VALUES(39,'world','{"id":"world","begun":true,"leader":"person:1","month":"october","latitude":"52","setting":"rural","town":"","building":"A lock-keeper''s cottage of brick and slate.","grounds":"A walled yard beside the canal.","features":[],"philosophy":"none","weather":"Windy","weather_until":2,"bad_days":0,"quiet_days":0,"suggestions":true,"pace":"quiet","pictures":false,"sanitation":55,"problems":[],"mains":true,"vehicle":"a rusty van","fuel":50,"stash":"","high_roads":0,"low_roads":0,"badges":["First Siege Survived","Day 1 Survivor","Waste Not","Beacon of Hope"],"earned":[],"seen":[],"ending":"none","epilogue":"","played_on":false,"setup":["add Inès age=52 skills=Crafting player","add Tomás age=24 relation=son goal=\"find his girlfriend across the river\" traits=Brave,Clumsy skills=\"Melee Weapons\"","add Maud age=61 relation=friend goal=\"keep an old illness secret\" traits=Compassionate,Erratic skills=\"First Aid\"","add Biscuit age=30 animal=dog traits=\"Early Warning\"","neighbour Pruitt where=\"at the toll house\"","weakness \"scullery door\"","weakness \"towpath window\"","weakness \"coal hatch\"","begin month=october latitude=52 setting=rural building=\"A lock-keeper''s cottage of brick and slate.\" grounds=\"A walled yard beside the canal.\" vehicle=\"a rusty van\" items=hatchet:1,backpack:1,leather-jacket:1 suggestions=yes"]} 928c48ae','{"id":"world","begun":true,"leader":"person:1","month":"october","latitude":"52","setting":"rural","town":"","building":"A lock-keeper''s cottage of brick and slate.","grounds":"A walled yard beside the canal.","features":[],"philosophy":"none","weather":"Windy","weather_until":2,"bad_days":0,"quiet_days":0,"suggestions":true,"pace":"quiet","pictures":false,"sanitation":55,"problems":[],"mains":true,"vehicle":"a rusty van","fuel":50,"stash":"","high_roads":0,"low_roads":0,"badges":["First Siege Survived","Day 1 Survivor","Waste Not","Beacon of Hope","Day 6 Survivor"],"earned":[],"seen":[],"ending":"none","epilogue":"","played_on":false,"setup":["add Inès age=52 skills=Crafting player","add Tomás age=24 relation=son goal=\"find his girlfriend across the river\" traits=Brave,Clumsy skills=\"Melee Weapons\"","add Maud age=61 relation=friend goal=\"keep an old illness secret\" traits=Compassionate,Erratic skills=\"First Aid\"","add Biscuit age=30 animal=dog traits=\"Early Warning\"","neighbour Pruitt where=\"at the toll house\"","weakness \"scullery door\"","weakness \"towpath window\"","weakness \"coal hatch\"","begin month=october latitude=52 setting=rural building=\"A lock-keeper''s cottage of brick and slate.\" grounds=\"A walled yard beside the canal.\" vehicle=\"a rusty van\" items=hatchet:1,backpack:1,leather-jacket:1 suggestions=yes"]} adf079b9');
INSERT INTO "touch" VALUES(39,'meters','{"id":"meters","made":{"building":20},"since_siege":{},"heard":[],"scent_adjustment":0,"yesterday":[[0,0]]} 0a40f262','{"id":"meters","made":{},"since_siege":null,"heard":[],"scent_adjustment":0,"yesterday":[[0,0],[20,45]]} bdc77744');
INSERT INTO "touch" VALUES(40,'world','{"id":"world","begun":true,"leader":"person:1","month":"october","latitude":"52","setting":"rural","town":"","building":"A lock-keeper''s cottage of brick and slate.","grounds":"A walled yard beside the canal.","features":[],"philosophy":"none","weather":"Windy","weather_until":2,"bad_days":0,"quiet_days":0,"suggestions":true,"pace":"quiet","pictures":false,"sanitation":55,"problems":[],"mains":true,"vehicle":"a rusty van","fuel":50,"stash":"","high_roads":0,"low_roads":0,"badges":["First Siege Survived","Day 1 Survivor","Waste Not","Beacon of Hope","Day 6 Survivor"],"earned":[],"seen":[],"ending":"none","epilogue":"","played_on":false,"setup":["add Inès age=52 skills=Crafting player","add Tomás age=24 relation=son goal=\"find his girlfriend across the river\" traits=Brave,Clumsy skills=\"Melee Weapons\"","add Maud age=61 relation=friend goal=\"keep an old illness secret\" traits=Compassionate,Erratic skills=\"First Aid\"","add Biscuit age=30 animal=dog traits=\"Early Warning\"","neighbour Pruitt where=\"at the toll house\"","weakness \"scullery door\"","weakness \"towpath window\"","weakness \"coal hatch\"","begin month=october latitude=52 setting=rural building=\"A lock-keeper''s cottage of brick and slate.\" grounds=\"A walled yard beside the canal.\" vehicle=\"a rusty van\" items=hatchet:1,backpack:1,leather-jacket:1 suggestions=yes"]} adf079b9','{"id":"world","begun":true,"leader":"person:1","month":"october","latitude":"52","setting":"rural","town":"","building":"A lock-keeper''s cottage of brick and slate.","grounds":"A walled yard beside the canal.","features":[],"philosophy":"none","weather":"Dense Fog","weather_until":8,"bad_days":0,"quiet_days":0,"suggestions":true,"pace":"quiet","pictures":false,"sanitation":55,"problems":[],"mains":true,"vehicle":"a rusty van","fuel":50,"stash":"","high_roads":0,"low_roads":0,"badges":["First Siege Survived","Day 1 Survivor","Waste Not","Beacon of Hope","Day 6 Survivor"],"earned":[],"seen":[],"ending":"none","epilogue":"","played_on":false,"setup":["add Inès age=52 skills=Crafting player","add Tomás age=24 relation=son goal=\"find his girlfriend across the river\" traits=Brave,Clumsy skills=\"Melee Weapons\"","add Maud age=61 relation=friend goal=\"keep an old illness secret\" traits=Compassionate,Erratic skills=\"First Aid\"","add Biscuit age=30 animal=dog traits=\"Early Warning\"","neighbour Pruitt where=\"at the toll house\"","weakness \"scullery door\"","weakness \"towpath window\"","weakness \"coal hatch\"","begin month=october latitude=52 setting=rural building=\"A lock-keeper''s cottage of brick and slate.\" grounds=\"A walled yard beside the canal.\" vehicle=\"a rusty van\" items=hatchet:1,backpack:1,leather-jacket:1 suggestions=yes"]} d17476ec');
INSERT INTO "touch" VALUES(40,'serial','{"id":"serial","last":46} bfbe2888','{"id":"serial","last":47} a6a519c9');
INSERT INTO "touch" VALUES(40,'page:47',NULL,'{"id":"page:47","day":7,"lines":["Dense Fog."]} 13ab1d08');
INSERT INTO "touch" VALUES(41,'routine','{"id":"routine","done":[],"stepping":false,"dusk":false,"marks":[],"attacked":true,"breached":false,"watched":false,"horde":0,"wounds":0} d17c5bf0','{"id":"routine","done":["weather"],"stepping":false,"dusk":false,"marks":[],"attacked":true,"breached":false,"watched":false,"horde":0,"wounds":0} 300e235b');
INSERT INTO "touch" VALUES(42,'last','{"id":"last","result":{"sanitation":55}} bd0e6190','{"id":"last","result":{"outcome":"quiet"}} 1bb2f0b3');
INSERT INTO "touch" VALUES(42,'routine','{"id":"routine","done":["weather"],"stepping":false,"dusk":false,"marks":[],"attacked":true,"breached":false,"watched":false,"horde":0,"wounds":0} 300e235b','{"id":"routine","done":["weather","perimeter"],"stepping":false,"dusk":false,"marks":[],"attacked":true,"breached":false,"watched":false,"horde":0,"wounds":0} cfdcd53e');
INSERT INTO "touch" VALUES(43,'routine','{"id":"routine","done":["weather","perimeter"],"stepping":false,"dusk":false,"marks":[],"attacked":true,"breached":false,"watched":false,"horde":0,"wounds":0} cfdcd53e','{"id":"routine","done":["weather","perimeter","event"],"stepping":false,"dusk":false,"marks":[],"attacked":true,"breached":false,"watched":false,"horde":0,"wounds":0} 1bb897fc');
INSERT INTO "touch" VALUES(44,'routine','{"id":"routine","done":["weather","perimeter","event"],"stepping":false,"dusk":false,"marks":[],"attacked":true,"breached":false,"watched":false,"horde":0,"wounds":0} 1bb897fc','{"id":"routine","done":["weather","perimeter","event","world"],"stepping":false,"dusk":false,"marks":[],"attacked":true,"breached":false,"watched":false,"horde":0,"wounds":0} c5098c0e');
INSERT INTO "touch" VALUES(45,'item:7','{"id":"item:7","name":"Water","count":"15/2","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 8f1e5f1f','{"id":"item:7","name":"Water","count":"13/2","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 1c925cd4');
INSERT INTO "touch" VALUES(45,'routine','{"id":"routine","done":["weather","perimeter","event","world"],"stepping":false,"dusk":false,"marks":[],"attacked":true,"breached":false,"watched":false,"horde":0,"wounds":0} c5098c0e','{"id":"routine","done":["weather","perimeter","event","world","growth"],"stepping":false,"dusk":false,"marks":[],"attacked":true,"breached":false,"watched":false,"horde":0,"wounds":0} e0ee0aa1');
INSERT INTO "touch" VALUES(46,'routine','{"id":"routine","done":["weather","perimeter","event","world","growth"],"stepping":false,"dusk":false,"marks":[],"attacked":true,"breached":false,"watched":false,"horde":0,"wounds":0} e0ee0aa1','{"id":"routine","done":["weather","perimeter","event","world","growth","spoilage"],"stepping":false,"dusk":false,"marks":[],"attacked":true,"breached":false,"watched":false,"horde":0,"wounds":0} 7d93db56');
INSERT INTO "touch" VALUES(47,'routine','{"id":"routine","done":["weather","perimeter","event","world","growth","spoilage"],"stepping":false,"dusk":false,"marks":[],"attacked":true,"breached":false,"watched":false,"horde":0,"wounds":0} 7d93db56','{"id":"routine","done":["weather","perimeter","event","world","growth","spoilage","companions"],"stepping":false,"dusk":false,"marks":[],"attacked":true,"breached":false,"watched":false,"horde":0,"wounds":0} 799cceb5');
INSERT INTO "touch" VALUES(48,'routine','{"id":"routine","done":["weather","perimeter","event","world","growth","spoilage","companions"],"stepping":false,"dusk":false,"marks":[],"attacked":true,"breached":false,"watched":false,"horde":0,"wounds":0} 799cceb5','{"id":"routine","done":["weather","perimeter","event","world","growth","spoilage","companions","incursion"],"stepping":false,"dusk":false,"marks":[],"attacked":true,"breached":false,"watched":false,"horde":0,"wounds":0} 091eeed5');
INSERT INTO "touch" VALUES(49,'item:31','{"id":"item:31","name":"twine","count":"3","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 8b2bd8f3','{"id":"item:31","name":"twine","count":"2","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 066a3cab');
INSERT INTO "touch" VALUES(49,'item:28','{"id":"item:28","name":"Scrap Wood","count":"4","holder":null,"durability":[],"spoils_on":[],"ammunition":false} e002a3d0','{"id":"item:28","name":"Scrap Wood","count":"3","holder":null,"durability":[],"spoils_on":[],"ammunition":false} f42512da');
INSERT INTO "touch" VALUES(49,'person:1','{"id":"person:1","name":"Inès","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":133200,"woke_at":172800,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":true,"age":52,"relation":"","animal":"","looks":"","pe":78,"stress":19,"resolved_to":34,"nourishment":"sustained","starving_nights":0,"morale":50,"afflictions":[],"virtues":[],"injuries":[],"skills":{"crafting":{"name":"Crafting","level":"learned","successes":3},"shelter-building":{"name":"Shelter Building","level":"practicing","successes":1},"gardening":{"name":"Gardening","level":"practicing","successes":1},"first-aid":{"name":"First Aid","level":"practicing","successes":1},"composting":{"name":"Composting","level":"practicing","successes":2}},"head":"","body":"Leather Jacket","goal":"","flags":[],"today":{"majors":0,"minors":0,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":6,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 0bf1559a','{"id":"person:1","name":"Inès","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":133200,"woke_at":172800,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":true,"age":52,"relation":"","animal":"","looks":"","pe":77,"stress":19,"resolved_to":34,"nourishment":"sustained","starving_nights":0,"morale":50,"afflictions":[],"virtues":[],"injuries":[],"skills":{"crafting":{"name":"Crafting","level":"learned","successes":3},"shelter-building":{"name":"Shelter Building","level":"practicing","successes":1},"gardening":{"name":"Gardening","level":"practicing","successes":1},"first-aid":{"name":"First Aid","level":"practicing","successes":1},"composting":{"name":"Composting","level":"practicing","successes":2}},"head":"","body":"Leather Jacket","goal":"","flags":[],"today":{"majors":0,"minors":1,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":6,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 292afa1e');
INSERT INTO "touch" VALUES(49,'last','{"id":"last","result":{"outcome":"quiet"}} 1bb2f0b3','{"id":"last","result":{"outcome":"success","chance":100}} 59b40349');
INSERT INTO "touch" VALUES(49,'serial','{"id":"serial","last":47} a6a519c9','{"id":"serial","last":48} 213d0506');
INSERT INTO "touch" VALUES(49,'item:48',NULL,'{"id":"item:48","name":"Simple Snare Trap","count":"1","holder":null,"durability":[],"spoils_on":[],"ammunition":false} abb3230c');
INSERT INTO "touch" VALUES(50,'item:32','{"id":"item:32","name":"scrap metal","count":"3","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 333fb077','{"id":"item:32","name":"scrap metal","count":"1","holder":null,"durability":[],"spoils_on":[],"ammunition":false} f2cd7e86');
INSERT INTO "touch" VALUES(50,'item:31','{"id":"item:31","name":"twine","count":"2","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 066a3cab','{"id":"item:31","name":"twine","count":"1","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 4ad91602');
INSERT INTO "touch" VALUES(50,'serial','{"id":"serial","last":48} 213d0506','{"id":"serial","last":49} 38263447');
INSERT INTO "touch" VALUES(50,'item:49',NULL,'{"id":"item:49","name":"Noise Maker Alert","count":"1","holder":null,"durability":[],"spoils_on":[],"ammunition":false} ec763d7b');
INSERT INTO "touch" VALUES(50,'last','{"id":"last","result":{"outcome":"success","chance":100}} 59b40349','{"id":"last","result":{"outcome":"success"}} 3b8adc24');
INSERT INTO "touch" VALUES(50,'person:1','{"id":"person:1","name":"Inès","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":133200,"woke_at":172800,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":true,"age":52,"relation":"","animal":"","looks":"","pe":77,"stress":19,"resolved_to":34,"nourishment":"sustained","starving_nights":0,"morale":50,"afflictions":[],"virtues":[],"injuries":[],"skills":{"crafting":{"name":"Crafting","level":"learned","successes":3},"shelter-building":{"name":"Shelter Building","level":"practicing","successes":1},"gardening":{"name":"Gardening","level":"practicing","successes":1},"first-aid":{"name":"First Aid","level":"practicing","successes":1},"composting":{"name":"Composting","level":"practicing","successes":2}},"head":"","body":"Leather Jacket","goal":"","flags":[],"today":{"majors":0,"minors":1,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":6,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} 292afa1e','{"id":"person:1","name":"Inès","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":133200,"woke_at":172800,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":true,"age":52,"relation":"","animal":"","looks":"","pe":76,"stress":19,"resolved_to":34,"nourishment":"sustained","starving_nights":0,"morale":50,"afflictions":[],"virtues":[],"injuries":[],"skills":{"crafting":{"name":"Crafting","level":"learned","successes":3},"shelter-building":{"name":"Shelter Building","level":"practicing","successes":1},"gardening":{"name":"Gardening","level":"practicing","successes":1},"first-aid":{"name":"First Aid","level":"practicing","successes":1},"composting":{"name":"Composting","level":"practicing","successes":2}},"head":"","body":"Leather Jacket","goal":"","flags":[],"today":{"majors":0,"minors":2,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":6,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} de059c97');
INSERT INTO "touch" VALUES(51,'item:48','{"id":"item:48","name":"Simple Snare Trap","count":"1","holder":null,"durability":[],"spoils_on":[],"ammunition":false} abb3230c',NULL);
INSERT INTO "touch" VALUES(51,'base','{"id":"base","security":55,"weaknesses":["scullery door"],"perimeter":[],"compromised":false,"furniture_used":true} 05b19589','{"id":"base","security":55,"weaknesses":["scullery door"],"perimeter":[{"name":"snare","skilled":true,"note":""}],"compromised":false,"furniture_used":true} cb59910e');
INSERT INTO "touch" VALUES(51,'person:1','{"id":"person:1","name":"Inès","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":133200,"woke_at":172800,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":true,"age":52,"relation":"","animal":"","looks":"","pe":76,"stress":19,"resolved_to":34,"nourishment":"sustained","starving_nights":0,"morale":50,"afflictions":[],"virtues":[],"injuries":[],"skills":{"crafting":{"name":"Crafting","level":"learned","successes":3},"shelter-building":{"name":"Shelter Building","level":"practicing","successes":1},"gardening":{"name":"Gardening","level":"practicing","successes":1},"first-aid":{"name":"First Aid","level":"practicing","successes":1},"composting":{"name":"Composting","level":"practicing","successes":2}},"head":"","body":"Leather Jacket","goal":"","flags":[],"today":{"majors":0,"minors":2,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":6,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} de059c97','{"id":"person:1","name":"Inès","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":133200,"woke_at":172800,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","player":true,"age":52,"relation":"","animal":"","looks":"","pe":66,"stress":19,"resolved_to":34,"nourishment":"sustained","starving_nights":0,"morale":50,"afflictions":[],"virtues":[],"injuries":[],"skills":{"crafting":{"name":"Crafting","level":"learned","successes":3},"shelter-building":{"name":"Shelter Building","level":"practicing","successes":1},"gardening":{"name":"Gardening","level":"practicing","successes":1},"first-aid":{"name":"First Aid","level":"practicing","successes":1},"composting":{"name":"Composting","level":"practicing","successes":2}},"head":"","body":"Leather Jacket","goal":"","flags":[],"today":{"majors":1,"minors":2,"meals":0,"second_wind":false,"kept_watch":false,"cared_for":false,"once":[]},"rested_on":6,"helpless_until":0,"needs_care":false,"sure":false,"tip":"","aiming":false,"shoved":false,"hp":0,"max_hp":0,"kind":""} de1da6c6');
INSERT INTO "touch" VALUES(51,'clock','{"id":"clock","now":172800,"calendar_shift":345600,"dawn_at":259200} 708578bb','{"id":"clock","now":196200,"calendar_shift":345600,"dawn_at":259200} 85247d7d');
INSERT INTO "touch" VALUES(52,'meters','{"id":"meters","made":{},"since_siege":null,"heard":[],"scent_adjustment":0,"yesterday":[[0,0],[20,45]]} bdc77744','{"id":"meters","made":{"argument":15},"since_siege":null,"heard":["argument"],"scent_adjustment":0,"yesterday":[[0,0],[20,45]]} 97b3ea4d');
INSERT INTO "touch" VALUES(52,'scene:39','{"id":"scene:39","team":null,"events":{"building":2},"din":10} e4b2b896','{"id":"scene:39","team":null,"events":{"building":2,"argument":1},"din":25} 1589dd79');
INSERT INTO "touch" VALUES(53,'cup','{"id":"cup","seed":7,"open":6,"secret":15} 30fe52fd','{"id":"cup","seed":7,"open":6,"secret":16} 1bd3013e');
INSERT INTO "touch" VALUES(53,'group:24','{"id":"group:24","name":"Rivals","hidden":true,"trust":"hostile","good":0,"bad":0,"notes":"","archetype":"Paranoid Survivalists","leader":"Carmen","leader_trait":"Cruel","goal":"Hold the water tower","disposition":-30} e1c3e92c','{"id":"group:24","name":"Rivals","hidden":false,"trust":"hostile","good":0,"bad":0,"notes":"","archetype":"Paranoid Survivalists","leader":"Carmen","leader_trait":"Cruel","goal":"Hold the water tower","disposition":-30} bc997569');
INSERT INTO "touch" VALUES(53,'world','{"id":"world","begun":true,"leader":"person:1","month":"october","latitude":"52","setting":"rural","town":"","building":"A lock-keeper''s cottage of brick and slate.","grounds":"A walled yard beside the canal.","features":[],"philosophy":"none","weather":"Dense Fog","weather_until":8,"bad_days":0,"quiet_days":0,"suggestions":true,"pace":"quiet","pictures":false,"sanitation":55,"problems":[],"mains":true,"vehicle":"a rusty van","fuel":50,"stash":"","high_roads":0,"low_roads":0,"badges":["First Siege Survived","Day 1 Survivor","Waste Not","Beacon of Hope","Day 6 Survivor"],"earned":[],"seen":[],"ending":"none","epilogue":"","played_on":false,"setup":["add Inès age=52 skills=Crafting player","add Tomás age=24 relation=son goal=\"find his girlfriend across the river\" traits=Brave,Clumsy skills=\"Melee Weapons\"","add Maud age=61 relation=friend goal=\"keep an old illness secret\" traits=Compassionate,Erratic skills=\"First Aid\"","add Biscuit age=30 animal=dog traits=\"Early Warning\"","neighbour Pruitt where=\"at the toll house\"","weakness \"scullery door\"","weakness \"towpath window\"","weakness \"coal hatch\"","begin month=october latitude=52 setting=rural building=\"A lock-keeper''s cottage of brick and slate.\" grounds=\"A walled yard beside the canal.\" vehicle=\"a rusty van\" items=hatchet:1,backpack:1,leather-jacket:1 suggestions=yes"]} d17476ec','{"id":"world","begun":true,"leader":"person:1","month":"october","latitude":"52","setting":"rural","town":"","building":"A lock-keeper''s cottage of brick and slate.","grounds":"A walled yard beside the canal.","features":[],"philosophy":"none","weather":"Dense Fog","weather_until":8,"bad_days":0,"quiet_days":0,"suggestions":true,"pace":"quiet","pictures":false,"sanitation":55,"problems":[],"mains":true,"vehicle":"a rusty van","fuel":50,"stash":"","high_roads":0,"low_roads":0,"badges":["First Siege Survived","Day 1 Survivor","Waste Not","Beacon of Hope","Day 6 Survivor"],"earned":[],"seen":["standoff"],"ending":"none","epilogue":"","played_on":false,"setup":["add Inès age=52 skills=Crafting player","add Tomás age=24 relation=son goal=\"find his girlfriend across the river\" traits=Brave,Clumsy skills=\"Melee Weapons\"","add Maud age=61 relation=friend goal=\"keep an old illness secret\" traits=Compassionate,Erratic skills=\"First Aid\"","add Biscuit age=30 animal=dog traits=\"Early Warning\"","neighbour Pruitt where=\"at the toll house\"","weakness \"scullery door\"","weakness \"towpath window\"","weakness \"coal hatch\"","begin month=october latitude=52 setting=rural building=\"A lock-keeper''s cottage of brick and slate.\" grounds=\"A walled yard beside the canal.\" vehicle=\"a rusty van\" items=hatchet:1,backpack:1,leather-jacket:1 suggestions=yes"]} 989f3200');
INSERT INTO "touch" VALUES(53,'serial','{"id":"serial","last":49} 38263447','{"id":"serial","last":50} e826e539');
INSERT INTO "touch" VALUES(53,'prompt:50',NULL,'{"id":"prompt:50","scene":"standoff","title":"A standoff","rule":"siege.rivals","urgent":false,"actor":null,"who":null,"stranger":null,"place":"place:15","team":null,"count":0,"encouraged":false,"secret":false} c82b6200');
INSERT INTO "touch" VALUES(53,'page:47','{"id":"page:47","day":7,"lines":["Dense Fog."]} 13ab1d08','{"id":"page:47","day":7,"lines":["Dense Fog.","A standoff."]} e7c0942d');
INSERT INTO "touch" VALUES(53,'routine','{"id":"routine","done":["weather","perimeter","event","world","growth","spoilage","companions","incursion"],"stepping":false,"dusk":false,"marks":[],"attacked":true,"breached":false,"watched":false,"horde":0,"wounds":0} 091eeed5','{"id":"routine","done":["weather","perimeter","event","world","growth","spoilage","companions","incursion","rivals"],"stepping":false,"dusk":false,"marks":[],"attacked":true,"breached":false,"watched":false,"horde":0,"wounds":0} 6450f9a3');
INSERT INTO "touch" VALUES(54,'cup','{"id":"cup","seed":7,"open":6,"secret":16} 1bd3013e','{"id":"cup","seed":7,"open":10,"secret":16} bb072378');
INSERT INTO "touch" VALUES(55,'cup','{"id":"cup","seed":7,"open":10,"secret":16} bb072378','{"id":"cup","seed":7,"open":12,"secret":16} 5a69e7d5');
INSERT INTO "touch" VALUES(55,'last','{"id":"last","result":{"outcome":"success"}} 3b8adc24','{"id":"last","result":{"total":4,"dice":[1,3]}} 454ec7ca');
INSERT INTO "touch" VALUES(56,'last','{"id":"last","result":{"total":4,"dice":[1,3]}} 454ec7ca','{"id":"last","result":{"total":7,"dice":[1,6]}} 5b58830a');
INSERT INTO "touch" VALUES(56,'cup','{"id":"cup","seed":7,"open":12,"secret":16} 5a69e7d5','{"id":"cup","seed":7,"open":14,"secret":16} a2abac63');
INSERT INTO "touch" VALUES(58,'item:7','{"id":"item:7","name":"Water","count":"13/2","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 1c925cd4','{"id":"item:7","name":"Water","count":"15/2","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 8f1e5f1f');
CREATE INDEX ix_record_revision ON record (revision);
CREATE INDEX touch_by_record ON touch (record, entry);
COMMIT;
