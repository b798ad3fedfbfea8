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
INSERT INTO "cover" VALUES('d20',42,39,40);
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
INSERT INTO "entry" VALUES(1,'ruling','set time=23:30 126eea7d','set time=23:30 126eea7d','gm',1700000000,1,'23:30','[["Set time: 06:00 \u2192 23:30.", "table.corrections", false, "", 1, 63000]] 0ce38e9a','[] 0d4cbb29',0,'day 1
rule table
rule table.corrections
clock
clock:
clock calendar_shift
clock dawn_at 4f34b6b7',1);
INSERT INTO "entry" VALUES(2,'ruling','add Rook calling=courier str=9 dex=15 con=11 int=10 wis=13 cha=12 d81762f2','add Rook calling=courier str=9 dex=15 con=11 int=10 wis=13 cha=12 d81762f2','gm',1700000000,1,'23:30','[["\u0002person:1\u001fRook\u0003, courier, joins: Str 9 (-1), Dex 15 (+2), Con 11 (+0), Int 10 (+0), Wis 13 (+1), Cha 12 (+1).", "d20.stats", true, "", 1, 63000]] 46670b72','[] 0d4cbb29',0,'day 1
rule public
person:1
rule d20
rule d20.stats
person:
person:1  97140013',1);
INSERT INTO "entry" VALUES(3,'ruling','add Imke calling=medic str=10 dex=11 con=12 int=15 wis=13 cha=9 a00c173d','add Imke calling=medic str=10 dex=11 con=12 int=15 wis=13 cha=9 a00c173d','gm',1700000000,1,'23:30','[["\u0002person:2\u001fImke\u0003, medic, joins: Str 10 (+0), Dex 11 (+0), Con 12 (+1), Int 15 (+2), Wis 13 (+1), Cha 9 (-1).", "d20.stats", true, "", 1, 63000]] 534c63ce','[] 0d4cbb29',0,'day 1
rule public
person:2
rule d20
rule d20.stats
person:
person:2  750d48dd',1);
INSERT INTO "entry" VALUES(4,'ruling','add Dario calling=docker str=15 dex=10 con=13 int=9 wis=11 cha=12 5151d7a6','add Dario calling=docker str=15 dex=10 con=13 int=9 wis=11 cha=12 5151d7a6','gm',1700000000,1,'23:30','[["\u0002person:3\u001fDario\u0003, docker, joins: Str 15 (+2), Dex 10 (+0), Con 13 (+1), Int 9 (-1), Wis 11 (+0), Cha 12 (+1).", "d20.stats", true, "", 1, 63000]] 456a24b8','[] 0d4cbb29',0,'day 1
rule public
person:3
rule d20
rule d20.stats
person:
person:3  2b058f67',1);
INSERT INTO "entry" VALUES(5,'ruling','add Wren calling=lookout str=9 dex=13 con=10 int=12 wis=15 cha=11 c05bda40','add Wren calling=lookout str=9 dex=13 con=10 int=12 wis=15 cha=11 c05bda40','gm',1700000000,1,'23:30','[["\u0002person:4\u001fWren\u0003, lookout, joins: Str 9 (-1), Dex 13 (+1), Con 10 (+0), Int 12 (+1), Wis 15 (+2), Cha 11 (+0).", "d20.stats", true, "", 1, 63000]] 1ec8f8da','[] 0d4cbb29',0,'day 1
rule public
person:4
rule d20
rule d20.stats
person:
person:4  6a4edf00',1);
INSERT INTO "entry" VALUES(6,'ruling','set Rook.notes="Promised to hold two seats. Has not said who for." a7d676aa','set Rook.notes="Promised to hold two seats. Has not said who for." a7d676aa','gm',1700000000,1,'23:30','[["Set \u0002person:1\u001fRook\u0003.notes: none \u2192 Promised to hold two seats. Has not said who for..", "table.corrections", false, "", 1, 63000]] dceb5b9e','[] 0d4cbb29',0,'day 1
person:1
rule table
rule table.corrections
person:
person:1 notes c5de8f07',1);
INSERT INTO "entry" VALUES(7,'ruling','bond Rook Pilar family her mother, who went ahead to the depot 67707465','bond Rook Pilar family her mother, who went ahead to the depot 67707465','gm',1700000000,1,'23:30','[["\u0002person:1\u001fRook\u0003 has a bond: Pilar, family (her mother, who went ahead to the depot).", "gritty.bonds", true, "", 1, 63000]] 50901bc8','[] 0d4cbb29',0,'day 1
rule public
person:1
rule gritty
rule gritty.bonds
person:
person:1 bonds 2e7caaa7',1);
INSERT INTO "entry" VALUES(8,'ruling','bond Dario Wren friend pulled her out of the lock 31bb4529','bond Dario Wren friend pulled her out of the lock 31bb4529','gm',1700000000,1,'23:30','[["\u0002person:3\u001fDario\u0003 has a bond: Wren, friend (pulled her out of the lock).", "gritty.bonds", true, "", 1, 63000]] 43edf732','[] 0d4cbb29',0,'day 1
rule public
person:3
rule gritty
rule gritty.bonds
person:
person:3 bonds baa8e8e2',1);
INSERT INTO "entry" VALUES(9,'ruling','bond Imke Strand rival sold the clinic''s insulin 4a2d8e64','bond Imke Strand rival sold the clinic''s insulin 4a2d8e64','gm',1700000000,1,'23:30','[["\u0002person:2\u001fImke\u0003 has a bond: Strand, rival (sold the clinic''s insulin).", "gritty.bonds", true, "", 1, 63000]] b2e40c8d','[] 0d4cbb29',0,'day 1
rule public
person:2
rule gritty
rule gritty.bonds
person:
person:2 bonds 1d7a4ae0',1);
INSERT INTO "entry" VALUES(10,'ruling','set stock.food=4 stock.water=6 stock.rope=1 stock.scrap-wood=3 stock.twine=2 0d418a85','set stock.food=4 stock.water=6 stock.rope=1 stock.scrap-wood=3 stock.twine=2 0d418a85','gm',1700000000,1,'23:30','[["Set stock.food: 0 \u2192 4.", "table.corrections", false, "", 1, 63000], ["Set stock.water: 0 \u2192 6.", "table.corrections", false, "", 1, 63000], ["Set stock.rope: 0 \u2192 1.", "table.corrections", false, "", 1, 63000], ["Set stock.scrap-wood: 0 \u2192 3.", "table.corrections", false, "", 1, 63000], ["Set stock.twine: 0 \u2192 2.", "table.corrections", false, "", 1, 63000]] 31f78768','[] 0d4cbb29',0,'day 1
rule table
rule table.corrections
item:5
item:
item:5 
item:6
item:6 
item:7
item:7 
item:8
item:8 
item:9
item:9  85b3deac',1);
INSERT INTO "entry" VALUES(11,'ruling','gain "bolt cutters" by=Dario b4be3d86','gain "bolt cutters" by=Dario b4be3d86','gm',1700000000,1,'23:30','[["\u0002person:3\u001fDario\u0003 gains 1 bolt cutters, and has 1.", "table.stock", true, "", 1, 63000]] e21894d9','[] 0d4cbb29',0,'day 1
rule public
person:3
rule table
rule table.stock
item:10
item:
item:10  5b52c899',1);
INSERT INTO "entry" VALUES(12,'ruling','gain bandages 2 by=Imke 2f9336f7','gain bandages 2 by=Imke 2f9336f7','gm',1700000000,1,'23:30','[["\u0002person:2\u001fImke\u0003 gains 2 bandages, and has 2.", "table.stock", true, "", 1, 63000]] ec485765','[] 0d4cbb29',0,'day 1
rule public
person:2
rule table
rule table.stock
item:11
item:
item:11  85ed9444',1);
INSERT INTO "entry" VALUES(13,'ruling','gain "flare gun" by=Wren dcdc85ab','gain "flare gun" by=Wren dcdc85ab','gm',1700000000,1,'23:30','[["\u0002person:4\u001fWren\u0003 gains 1 flare gun, and has 1.", "table.stock", true, "", 1, 63000]] 365dec1f','[] 0d4cbb29',0,'day 1
rule public
person:4
rule table
rule table.stock
item:12
item:
item:12  28d37d1a',1);
INSERT INTO "entry" VALUES(14,'ruling','group Ferrymen 54344c87','group Ferrymen 54344c87','gm',1700000000,1,'23:30','[["First contact with \u0002group:13\u001fFerrymen\u0003: neutral.", "gritty.trust", false, "", 1, 63000]] 0b28f5ea','[] 0d4cbb29',0,'day 1
group:13
rule gritty
rule gritty.trust
group:
group:13  e64d928e',1);
INSERT INTO "entry" VALUES(15,'ruling','trust Ferrymen + took them over the canal for a tin of coffee 570d9fbb','trust Ferrymen + took them over the canal for a tin of coffee 570d9fbb','gm',1700000000,1,'23:30','[["\u0002group:13\u001fFerrymen\u0003 \u2713 took them over the canal for a tin of coffee.", "gritty.trust", false, "good", 1, 63000], ["1 of 3.", "gritty.trust", false, "", 1, 63000]] 088f2a60','[] 0d4cbb29',0,'day 1
group:13
rule gritty
rule gritty.trust
group:
group:13 good 932b9501',1);
INSERT INTO "entry" VALUES(16,'ruling','project "Tram generator" need=2 trait=mechanic span=1h a1fdb2e5','project "Tram generator" need=2 trait=mechanic span=1h a1fdb2e5','gm',1700000000,1,'23:30','[["Project \u0002project:14\u001fTram generator\u0003: 0 of 2, for someone with mechanic.", "gritty.projects", true, "", 1, 63000]] 6717d0a7','[] 0d4cbb29',0,'day 1
rule public
project:14
rule gritty
rule gritty.projects
project:
project:14  ae76e6ad',1);
INSERT INTO "entry" VALUES(17,'ruling','run "Four seats on the last bus" route="The canal","The flooded market","The tram shed","The checkpoint","The depot" deadline=04:00 5d162aa7','run "Four seats on the last bus" route="The canal","The flooded market","The tram shed","The checkpoint","The depot" deadline=04:00 5d162aa7','gm',1700000000,1,'23:30','[["A run for Four seats on the last bus: 4h30m, until Day 1 04:00. The route: The canal, The flooded market, The tram shed, The checkpoint and The depot.", "d20.run", true, "", 1, 63000]] ded3f3ca','[] 0d4cbb29',0,'day 1
rule public
rule d20
rule d20.run
run
run:
run prize
run route
run status
run ends_at 00052635',1);
INSERT INTO "entry" VALUES(18,'ruling','segments "The horde crosses the river" 6 secret f6ed68da','segments "The horde crosses the river" 6 secret f6ed68da','gm',1700000000,1,'23:30','[["\u0002segments:15\u001fThe horde crosses the river\u0003: 0 of 6.", "table.timers", false, "", 1, 63000]] 6aae753a','[] 0d4cbb29',0,'day 1
segments:15
rule table
rule table.timers
segments:
segments:15  dc27b9ea',1);
INSERT INTO "entry" VALUES(19,'ruling','check Dario str calling gear takes=10m dice=14 dd5899d8','check Dario str calling gear takes=10m dice=14 dd5899d8','gm',1700000000,1,'23:40','[["\u0002person:3\u001fDario\u0003, Strength: 18 (rolled 14, Str +2, calling +1, gear +1), it works.", "d20.roll", true, "good", 1, 63000], ["10m pass: it is Day 1 23:40.", "table.clock", true, "", 1, 63600]] 1e417b60','[["die", "Strength", "Dario", 20, 14, "table"]] 41ff1038',0,'day 1
rule public
person:3
rule d20
rule d20.roll
rule table
rule table.clock
clock
clock:
clock now acb2b5bc',1);
INSERT INTO "entry" VALUES(20,'ruling','run leg b1d5bd41','run leg b1d5bd41','gm',1700000000,1,'23:40','[["Leg 1 of 5 is behind them: The canal.", "d20.run", true, "good", 1, 63600], ["4h20m left.", "d20.run", true, "", 1, 63600]] bf153a57','[] 0d4cbb29',0,'day 1
rule public
rule d20
rule d20.run
run
run:
run route 41361512',1);
INSERT INTO "entry" VALUES(21,'ruling','wait 25m db3059bf','wait 25m db3059bf','gm',1700000000,1,'00:05','[["25m pass: it is Day 1 00:05.", "table.clock", true, "", 1, 65100]] 6ba43a11','[] 0d4cbb29',0,'day 1
rule public
rule table
rule table.clock
clock
clock:
clock now b43a6510',1);
INSERT INTO "entry" VALUES(22,'ruling','check Wren wis calling dice=7 answer=time 72b53cd7','check Wren wis calling dice=7 answer=time 72b53cd7','gm',1700000000,1,'00:35','[["\u0002person:4\u001fWren\u0003, Wisdom: 10 (rolled 7, Wis +2, calling +1), it works, at a cost.", "d20.roll", true, "warn", 1, 65100], ["The cost to \u0002person:4\u001fWren\u0003: it takes too long.", "d20.cost", true, "warn", 1, 65100], ["30m pass: it is Day 1 00:35.", "table.clock", true, "", 1, 66900]] 77e06f8b','[["die", "Wisdom", "Wren", 20, 7, "table"], ["answer", "choice / time / noise / supplies / wound", "Wren", 0, "time", "table"]] ba977020',0,'day 1
rule public
person:4
rule d20
rule d20.roll
rule d20.cost
rule table
rule table.clock
clock
clock:
clock now e1cb3674',1);
INSERT INTO "entry" VALUES(23,'ruling','check Rook dex dice=8 answer=wound a63ce723','check Rook dex dice=8 answer=wound a63ce723','gm',1700000000,1,'00:35','[["\u0002person:1\u001fRook\u0003, Dexterity: 10 (rolled 8, Dex +2), it works, at a cost.", "d20.roll", true, "warn", 1, 66900], ["The cost to \u0002person:1\u001fRook\u0003: it hurts.", "d20.cost", true, "warn", 1, 66900], ["\u0002person:1\u001fRook\u0003 is wounded: bruised knee, 1 harm.", "d20.wounds", true, "bad", 1, 66900]] fc4cc28f','[["die", "Dexterity", "Rook", 20, 8, "table"], ["answer", "choice / time / noise / supplies / wound", "Rook", 0, "wound", "table"], ["die", "a wound", "", 8, 8, "screen"]] 73a138b4',0,'day 1
rule public
person:1
rule d20
rule d20.roll
rule d20.cost
rule d20.wounds
person:
person:1 wounds f1755765',1);
INSERT INTO "entry" VALUES(24,'ruling','tick "The horde crosses the river" 2 35a31d6e','tick "The horde crosses the river" 2 35a31d6e','gm',1700000000,1,'00:35','[["\u0002segments:15\u001fThe horde crosses the river\u0003: 0 \u2192 2 of 6.", "table.timers", false, "", 1, 66900]] bac06508','[] 0d4cbb29',0,'day 1
segments:15
rule table
rule table.timers
segments:
segments:15 filled 8a5b11d6',1);
INSERT INTO "entry" VALUES(25,'ruling','check Imke con help dice=3 answer=racket ab0a8ccf','check Imke con help dice=3 answer=racket ab0a8ccf','gm',1700000000,1,'00:35','[["\u0002person:2\u001fImke\u0003, Constitution: 5 (rolled 3, Con +1, help +1), it goes wrong.", "d20.roll", true, "bad", 1, 66900], ["A move, if you want one: ambush, they were here all along.", "d20.cost", false, "", 1, 66900], ["For \u0002person:2\u001fImke\u0003, something heavy comes down, and the whole street hears.", "d20.cost", true, "bad", 1, 66900], ["Noise 0 \u2192 30 (medium).", "siege.noise", false, "warn", 1, 66900]] 77d4659e','[["die", "Constitution", "Imke", 20, 3, "table"], ["die", "a move to suggest", "", 8, 5, "screen"], ["answer", "none / detour / racket / spill / fall / ambush / pinned / split / bargain", "Imke", 0, "racket", "table"]] 93dfd11b',0,'day 1
rule public
person:2
rule d20
rule d20.roll
rule d20.cost
rule siege
rule siege.noise
meters
meters:
meters made.racket
meters made
meters heard
scene:16
scene:
scene:16  ee11674f',1);
INSERT INTO "entry" VALUES(26,'ruling','run leg b1d5bd41','run leg b1d5bd41','gm',1700000000,1,'00:35','[["Leg 2 of 5 is behind them: The flooded market.", "d20.run", true, "good", 1, 66900], ["3h25m left.", "d20.run", true, "", 1, 66900]] 50ae67b2','[] 0d4cbb29',0,'day 1
rule public
rule d20
rule d20.run
run
run:
run route 41361512',1);
INSERT INTO "entry" VALUES(27,'ruling','trauma Wren guilt about=helping 205cb23b','trauma Wren guilt about=helping 205cb23b','gm',1700000000,1,'00:35','[["\u0002person:4\u001fWren\u0003 carries a trauma: guilt, about helping.", "gritty.trauma", true, "bad", 1, 66900]] 6e7e38ef','[] 0d4cbb29',0,'day 1
rule public
person:4
rule gritty
rule gritty.trauma
person:
person:4 traumas c84a0dc9',1);
INSERT INTO "entry" VALUES(28,'ruling','note The guard at the checkpoint knows Strand. d0a43679','note The guard at the checkpoint knows Strand. d0a43679','gm',1700000000,1,'00:35','[["The guard at the checkpoint knows Strand.", "table.notes", false, "", 1, 66900]] 121aec9b','[] 0d4cbb29',0,'day 1
rule table
rule table.notes c838bc6f',1);
INSERT INTO "entry" VALUES(29,'ruling','timer "The patrol comes round" 40m 80d421ca','timer "The patrol comes round" 40m 80d421ca','gm',1700000000,1,'00:35','[["\u0002timer:17\u001fThe patrol comes round\u0003: in 40m.", "table.timers", true, "", 1, 66900]] ef1d185d','[] 0d4cbb29',0,'day 1
rule public
timer:17
rule table
rule table.timers
timer:
timer:17  7290baa2',1);
INSERT INTO "entry" VALUES(30,'ruling','wait 15m d976e7e6','wait 15m d976e7e6','gm',1700000000,1,'00:50','[["15m pass: it is Day 1 00:50.", "table.clock", true, "", 1, 67800]] 70280175','[] 0d4cbb29',0,'day 1
rule public
rule table
rule table.clock
clock
clock:
clock now b43a6510',1);
INSERT INTO "entry" VALUES(31,'ruling','foe Walker count=2 770578c4','foe Walker count=2 770578c4','gm',1700000000,1,'00:50','[["Enter \u0002person:18\u001fWalker 1\u0003 and \u0002person:19\u001fWalker 2\u0003.", "table.foes", true, "warn", 1, 67800]] 931f76d0','[] 0d4cbb29',0,'day 1
rule public
person:18
person:19
rule table
rule table.foes
person:
person:18 
person:19  fb3a56d1',1);
INSERT INTO "entry" VALUES(32,'ruling','foe Brute d92dd843','foe Brute d92dd843','gm',1700000000,1,'00:50','[["Enter \u0002person:20\u001fBrute\u0003.", "table.foes", true, "warn", 1, 67800]] 136ff1bb','[] 0d4cbb29',0,'day 1
rule public
person:20
rule table
rule table.foes
person:
person:20  cbde836a',1);
INSERT INTO "entry" VALUES(33,'ruling','fight 21aa4456','fight 21aa4456','gm',1700000000,1,'00:50','[["Turn order: \u0002person:1\u001fRook\u0003, \u0002person:2\u001fImke\u0003, \u0002person:3\u001fDario\u0003, \u0002person:4\u001fWren\u0003, \u0002person:18\u001fWalker 1\u0003, \u0002person:19\u001fWalker 2\u0003 and \u0002person:20\u001fBrute\u0003.", "table.turns", false, "", 1, 67800], ["Round 1: \u0002person:1\u001fRook\u0003 to act.", "table.turns", false, "", 1, 67800]] b46ca0b9','[] 0d4cbb29',0,'day 1
person:1
person:2
person:3
person:4
person:18
person:19
person:20
rule table
rule table.turns
fight
fight:
fight order
fight turn
fight round 7f630896',1);
INSERT INTO "entry" VALUES(34,'ruling','attack Rook "Walker 1" gear dice=12 answer=noise 31339476','attack Rook "Walker 1" gear dice=12 answer=noise 31339476','gm',1700000000,1,'00:50','[["\u0002person:1\u001fRook\u0003, an attack on \u0002person:18\u001fWalker 1\u0003: 12 (rolled 12, Str -1, gear +1), it works, at a cost.", "d20.roll", true, "warn", 1, 67800], ["\u0002person:18\u001fWalker 1\u0003 takes 1: 1 of 1.", "d20.wounds", false, "", 1, 67800], ["\u0002person:18\u001fWalker 1\u0003 dies.", "d20.wounds", true, "good", 1, 67800], ["The cost to \u0002person:1\u001fRook\u0003: it is heard.", "d20.cost", true, "warn", 1, 67800], ["Noise 30 \u2192 45 (medium).", "siege.noise", false, "warn", 1, 67800]] 9728139d','[["die", "an attack on Walker 1", "Rook", 20, 12, "table"], ["answer", "choice / time / noise / supplies / wound", "Rook", 0, "noise", "table"]] a92beb95',0,'day 1
rule public
person:1
person:18
rule d20
rule d20.roll
rule d20.wounds
rule d20.cost
rule siege
rule siege.noise
person:
person:18 gone
person:18 absent_since
person:18 wounds
fight
fight:
fight order
meters
meters:
meters made.clatter
meters made
meters heard
scene:16
scene:
scene:16 events.clatter
scene:16 events
scene:16 din 4838977b',1);
INSERT INTO "entry" VALUES(35,'ruling','next 042f103c','next 042f103c','gm',1700000000,1,'00:50','[["Round 1: \u0002person:2\u001fImke\u0003 to act.", "table.turns", false, "", 1, 67800]] d017d9e8','[] 0d4cbb29',0,'day 1
person:2
rule table
rule table.turns
fight
fight:
fight turn 3293e7ea',1);
INSERT INTO "entry" VALUES(36,'struck','set stock.food+=5 a1788a99','set stock.food+=5 a1788a99','gm',1700000000,1,'00:50','[["Struck: set stock.food+=5", "table.mend", false, "warn", 1, 0]] 58c43ef5','[] 0d4cbb29',0,'day 1
rule table
rule table.mend 388f7f12',1);
INSERT INTO "entry" VALUES(37,'ruling','roll 2d6 9cab851f','roll 2d6 9cab851f','gm',1700000000,1,'00:50','[["2d6: [1 2] = 3.", "table.dice", true, "", 1, 67800]] e118e887','[["die", "a free roll", "", 6, 1, "screen"], ["die", "a free roll", "", 6, 2, "screen"]] 47336f3f',0,'day 1
rule public
rule table
rule table.dice 6b846d6b',1);
INSERT INTO "entry" VALUES(38,'ruling','reroll a90b1886','roll 2d6 9cab851f','gm',1700000000,1,'00:50','[["Rolled again:", "table.dice", false, "", 1, 67800], ["2d6: [1 6] = 7.", "table.dice", true, "", 1, 67800]] 9002e025','[["die", "a free roll", "", 6, 1, "screen"], ["die", "a free roll", "", 6, 6, "screen"]] 878a05a9',1,'day 1
rule public
rule table
rule table.dice 6b846d6b',1);
INSERT INTO "entry" VALUES(39,'mend','strike 36 b2b71c60','strike 36 b2b71c60','gm',1700000000,1,'00:50','[["No. 36 is struck: `set stock.food+=5`.", "table.mend", false, "", 1, 67800], ["Of 2 later rulings, none changed.", "table.mend", false, "", 1, 67800], ["In the end: item count 9 \u2192 4.", "table.mend", false, "", 1, 67800], ["Strike ruling no. 36? Taken by default: yes.", "table.mend", false, "", 1, 67800]] 6c46c0a5','[["answer", "yes / no", "", 0, "yes", "default"]] 2d61015b',0,'day 1
rule table
rule table.mend 388f7f12',1);
INSERT INTO "entry" VALUES(40,'ruling','set stock.water+=1 d886383f','set stock.water+=1 d886383f','gm',1700000000,1,'00:50','[["Set stock.water: 6 \u2192 7.", "table.corrections", false, "", 1, 67800]] 32eb22b0','[] 0d4cbb29',0,'day 1
rule table
rule table.corrections
item:6
item:
item:6 count e93f2dc9',1);
CREATE TABLE fork (
	entry INTEGER NOT NULL, 
	first INTEGER NOT NULL, 
	rows VARCHAR NOT NULL, 
	PRIMARY KEY (entry)
);
INSERT INTO "fork" VALUES(39,36,'[[{"number": 36, "kind": "ruling", "typed": "set stock.food+=5", "line": "set stock.food+=5", "who": "gm", "real_time": 1700000000, "day": 1, "time": "00:50", "parts": "[[\"Set stock.food: 4 \\u2192 9.\", \"table.corrections\", false, \"\", 1, 67800]]", "steps": "[]", "replaces": false, "tags": "day 1\nrule table\nrule table.corrections\nitem:5\nitem:\nitem:5 count", "format": 1}, {"number": 37, "kind": "ruling", "typed": "roll 2d6", "line": "roll 2d6", "who": "gm", "real_time": 1700000000, "day": 1, "time": "00:50", "parts": "[[\"2d6: [1 2] = 3.\", \"table.dice\", true, \"\", 1, 67800]]", "steps": "[[\"die\", \"a free roll\", \"\", 6, 1, \"screen\"], [\"die\", \"a free roll\", \"\", 6, 2, \"screen\"]]", "replaces": false, "tags": "day 1\nrule public\nrule table\nrule table.dice", "format": 1}, {"number": 38, "kind": "ruling", "typed": "reroll", "line": "roll 2d6", "who": "gm", "real_time": 1700000000, "day": 1, "time": "00:50", "parts": "[[\"Rolled again:\", \"table.dice\", false, \"\", 1, 67800], [\"2d6: [1 6] = 7.\", \"table.dice\", true, \"\", 1, 67800]]", "steps": "[[\"die\", \"a free roll\", \"\", 6, 1, \"screen\"], [\"die\", \"a free roll\", \"\", 6, 6, \"screen\"]]", "replaces": true, "tags": "day 1\nrule public\nrule table\nrule table.dice", "format": 1}], [{"entry": 36, "record": "item:5", "before": "{\"id\":\"item:5\",\"name\":\"food\",\"count\":\"4\",\"holder\":null,\"durability\":[],\"spoils_on\":[],\"ammunition\":false}", "after": "{\"id\":\"item:5\",\"name\":\"food\",\"count\":\"9\",\"holder\":null,\"durability\":[],\"spoils_on\":[],\"ammunition\":false}"}, {"entry": 37, "record": "cup", "before": "{\"id\":\"cup\",\"seed\":7,\"open\":0,\"secret\":2}", "after": "{\"id\":\"cup\",\"seed\":7,\"open\":2,\"secret\":2}"}, {"entry": 37, "record": "last", "before": "{\"id\":\"last\",\"result\":{\"edge\":\"none\",\"outcome\":\"cost\",\"extra\":false,\"total\":12,\"bonus\":0,\"dice\":[12],\"damage\":1,\"cost\":\"noise\"}}", "after": "{\"id\":\"last\",\"result\":{\"total\":3,\"dice\":[1,2]}}"}, {"entry": 38, "record": "cup", "before": "{\"id\":\"cup\",\"seed\":7,\"open\":2,\"secret\":2}", "after": "{\"id\":\"cup\",\"seed\":7,\"open\":4,\"secret\":2}"}, {"entry": 38, "record": "last", "before": "{\"id\":\"last\",\"result\":{\"total\":3,\"dice\":[1,2]}}", "after": "{\"id\":\"last\",\"result\":{\"total\":7,\"dice\":[1,6]}}"}]] 084dedd6');
CREATE TABLE record (
	id VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	image VARCHAR, 
	PRIMARY KEY (id)
);
INSERT INTO "record" VALUES('base',1,'{"id":"base","security":15,"weaknesses":[],"perimeter":[],"compromised":false,"furniture_used":false} 6dcc47f1');
INSERT INTO "record" VALUES('person:3',9,'{"id":"person:3","name":"Dario","hidden":false,"foe":false,"count":1,"letter":"d","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[{"name":"Wren","kind":"friend","note":"pulled her out of the lock","state":"held"}],"memories":0,"hope":0,"notes":"","scores":{"str":15,"dex":10,"con":13,"int":9,"wis":11,"cha":12},"calling":"docker","wounds":[],"toughness":1,"damage":1,"out_cold":false,"spared_from":"","counted_sleep_at":0} 63beeb73');
INSERT INTO "record" VALUES('person:2',10,'{"id":"person:2","name":"Imke","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[{"name":"Strand","kind":"rival","note":"sold the clinic''s insulin","state":"held"}],"memories":0,"hope":0,"notes":"","scores":{"str":10,"dex":11,"con":12,"int":15,"wis":13,"cha":9},"calling":"medic","wounds":[],"toughness":1,"damage":1,"out_cold":false,"spared_from":"","counted_sleep_at":0} 750d6398');
INSERT INTO "record" VALUES('item:7',11,'{"id":"item:7","name":"rope","count":"1","holder":null,"durability":[],"spoils_on":[],"ammunition":false} ff2483ba');
INSERT INTO "record" VALUES('item:8',11,'{"id":"item:8","name":"scrap wood","count":"3","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 066e2a4c');
INSERT INTO "record" VALUES('item:9',11,'{"id":"item:9","name":"twine","count":"2","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 83613f9b');
INSERT INTO "record" VALUES('item:10',12,'{"id":"item:10","name":"bolt cutters","count":"1","holder":"person:3","durability":[],"spoils_on":[],"ammunition":false} aa8f00b4');
INSERT INTO "record" VALUES('item:11',13,'{"id":"item:11","name":"bandages","count":"2","holder":"person:2","durability":[],"spoils_on":[],"ammunition":false} c37d4ff8');
INSERT INTO "record" VALUES('item:12',14,'{"id":"item:12","name":"flare gun","count":"1","holder":"person:4","durability":[],"spoils_on":[],"ammunition":false} 1e6b618b');
INSERT INTO "record" VALUES('group:13',16,'{"id":"group:13","name":"Ferrymen","hidden":false,"trust":"neutral","good":1,"bad":0,"notes":""} 5762a242');
INSERT INTO "record" VALUES('project:14',17,'{"id":"project:14","name":"Tram generator","hidden":false,"need":2,"progress":0,"kind":"","trait":"mechanic","materials":{},"span":3600,"ready_at":0,"last_test":"","notes":""} 1f0948fb');
INSERT INTO "record" VALUES('person:1',24,'{"id":"person:1","name":"Rook","hidden":false,"foe":false,"count":1,"letter":"r","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[{"name":"Pilar","kind":"family","note":"her mother, who went ahead to the depot","state":"held"}],"memories":0,"hope":0,"notes":"Promised to hold two seats. Has not said who for.","scores":{"str":9,"dex":15,"con":11,"int":10,"wis":13,"cha":12},"calling":"courier","wounds":[{"name":"bruised knee","harm":1}],"toughness":1,"damage":1,"out_cold":false,"spared_from":"","counted_sleep_at":0} dea6fc58');
INSERT INTO "record" VALUES('segments:15',25,'{"id":"segments:15","name":"The horde crosses the river","hidden":true,"size":6,"filled":2} 1e8b8ea5');
INSERT INTO "record" VALUES('run',27,'{"id":"run","prize":"Four seats on the last bus","route":[{"name":"The canal","done":true},{"name":"The flooded market","done":true},{"name":"The tram shed","done":false},{"name":"The checkpoint","done":false},{"name":"The depot","done":false}],"status":"open","began_at":0,"ends_at":16200,"spare":0,"hidden":false} 9b151169');
INSERT INTO "record" VALUES('person:4',28,'{"id":"person:4","name":"Wren","hidden":false,"foe":false,"count":1,"letter":"w","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[{"name":"guilt","about":["helping"],"nightmares":false}],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","scores":{"str":9,"dex":13,"con":10,"int":12,"wis":15,"cha":11},"calling":"lookout","wounds":[],"toughness":1,"damage":1,"out_cold":false,"spared_from":"","counted_sleep_at":0} 8c69bfa2');
INSERT INTO "record" VALUES('timer:17',30,'{"id":"timer:17","name":"The patrol comes round","hidden":false,"at":6300,"rounds":0,"every":0} 0cd2d15c');
INSERT INTO "record" VALUES('clock',31,'{"id":"clock","now":4800,"calendar_shift":63000,"dawn_at":23400} 6b9e56a2');
INSERT INTO "record" VALUES('person:19',32,'{"id":"person:19","name":"Walker 2","hidden":false,"foe":true,"count":1,"letter":"","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","scores":{},"calling":"","wounds":[],"toughness":1,"damage":1,"out_cold":false,"spared_from":"","counted_sleep_at":0} 07dca32d');
INSERT INTO "record" VALUES('serial',33,'{"id":"serial","last":20} ed69f3bc');
INSERT INTO "record" VALUES('person:20',33,'{"id":"person:20","name":"Brute","hidden":false,"foe":true,"count":1,"letter":"","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","scores":{},"calling":"","wounds":[],"toughness":4,"damage":2,"out_cold":false,"spared_from":"","counted_sleep_at":0} a601b420');
INSERT INTO "record" VALUES('person:18',35,'{"id":"person:18","name":"Walker 1","hidden":false,"foe":true,"count":1,"letter":"","gone":"dead","absent_since":4800,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","scores":{},"calling":"","wounds":[{"name":"hit","harm":1}],"toughness":1,"damage":1,"out_cold":false,"spared_from":"","counted_sleep_at":0} 6758b687');
INSERT INTO "record" VALUES('meters',35,'{"id":"meters","made":{"racket":30,"clatter":15},"since_siege":null,"heard":["racket","clatter"],"scent_adjustment":0,"yesterday":[]} 870c9fd8');
INSERT INTO "record" VALUES('scene:16',35,'{"id":"scene:16","team":null,"events":{"racket":1,"clatter":1},"din":45} 46761efa');
INSERT INTO "record" VALUES('fight',36,'{"id":"fight","order":["person:1","person:2","person:3","person:4","person:19","person:20"],"turn":"person:2","round":1,"surprise":[],"hidden":false} ab5fd228');
INSERT INTO "record" VALUES('last',39,'{"id":"last","result":{"total":7,"dice":[1,6]}} 5b58830a');
INSERT INTO "record" VALUES('cup',40,'{"id":"cup","seed":7,"open":8,"secret":2} ed0bf265');
INSERT INTO "record" VALUES('item:5',40,'{"id":"item:5","name":"food","count":"4","holder":null,"durability":[],"spoils_on":[],"ammunition":false} dd3695fd');
INSERT INTO "record" VALUES('item:6',42,'{"id":"item:6","name":"water","count":"6","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 61c8098f');
CREATE TABLE tag (
	name VARCHAR NOT NULL, 
	entry INTEGER NOT NULL, 
	PRIMARY KEY (name, entry)
)
 WITHOUT ROWID

;
INSERT INTO "tag" VALUES('clock',1);
INSERT INTO "tag" VALUES('clock',19);
INSERT INTO "tag" VALUES('clock',21);
INSERT INTO "tag" VALUES('clock',22);
INSERT INTO "tag" VALUES('clock',30);
INSERT INTO "tag" VALUES('clock calendar_shift',1);
INSERT INTO "tag" VALUES('clock dawn_at',1);
INSERT INTO "tag" VALUES('clock now',19);
INSERT INTO "tag" VALUES('clock now',21);
INSERT INTO "tag" VALUES('clock now',22);
INSERT INTO "tag" VALUES('clock now',30);
INSERT INTO "tag" VALUES('clock:',1);
INSERT INTO "tag" VALUES('clock:',19);
INSERT INTO "tag" VALUES('clock:',21);
INSERT INTO "tag" VALUES('clock:',22);
INSERT INTO "tag" VALUES('clock:',30);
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
INSERT INTO "tag" VALUES('day 1',16);
INSERT INTO "tag" VALUES('day 1',17);
INSERT INTO "tag" VALUES('day 1',18);
INSERT INTO "tag" VALUES('day 1',19);
INSERT INTO "tag" VALUES('day 1',20);
INSERT INTO "tag" VALUES('day 1',21);
INSERT INTO "tag" VALUES('day 1',22);
INSERT INTO "tag" VALUES('day 1',23);
INSERT INTO "tag" VALUES('day 1',24);
INSERT INTO "tag" VALUES('day 1',25);
INSERT INTO "tag" VALUES('day 1',26);
INSERT INTO "tag" VALUES('day 1',27);
INSERT INTO "tag" VALUES('day 1',28);
INSERT INTO "tag" VALUES('day 1',29);
INSERT INTO "tag" VALUES('day 1',30);
INSERT INTO "tag" VALUES('day 1',31);
INSERT INTO "tag" VALUES('day 1',32);
INSERT INTO "tag" VALUES('day 1',33);
INSERT INTO "tag" VALUES('day 1',34);
INSERT INTO "tag" VALUES('day 1',35);
INSERT INTO "tag" VALUES('day 1',36);
INSERT INTO "tag" VALUES('day 1',37);
INSERT INTO "tag" VALUES('day 1',38);
INSERT INTO "tag" VALUES('day 1',39);
INSERT INTO "tag" VALUES('day 1',40);
INSERT INTO "tag" VALUES('fight',33);
INSERT INTO "tag" VALUES('fight',34);
INSERT INTO "tag" VALUES('fight',35);
INSERT INTO "tag" VALUES('fight order',33);
INSERT INTO "tag" VALUES('fight order',34);
INSERT INTO "tag" VALUES('fight round',33);
INSERT INTO "tag" VALUES('fight turn',33);
INSERT INTO "tag" VALUES('fight turn',35);
INSERT INTO "tag" VALUES('fight:',33);
INSERT INTO "tag" VALUES('fight:',34);
INSERT INTO "tag" VALUES('fight:',35);
INSERT INTO "tag" VALUES('group:',14);
INSERT INTO "tag" VALUES('group:',15);
INSERT INTO "tag" VALUES('group:13',14);
INSERT INTO "tag" VALUES('group:13',15);
INSERT INTO "tag" VALUES('group:13 ',14);
INSERT INTO "tag" VALUES('group:13 good',15);
INSERT INTO "tag" VALUES('item:',10);
INSERT INTO "tag" VALUES('item:',11);
INSERT INTO "tag" VALUES('item:',12);
INSERT INTO "tag" VALUES('item:',13);
INSERT INTO "tag" VALUES('item:',40);
INSERT INTO "tag" VALUES('item:10',11);
INSERT INTO "tag" VALUES('item:10 ',11);
INSERT INTO "tag" VALUES('item:11',12);
INSERT INTO "tag" VALUES('item:11 ',12);
INSERT INTO "tag" VALUES('item:12',13);
INSERT INTO "tag" VALUES('item:12 ',13);
INSERT INTO "tag" VALUES('item:5',10);
INSERT INTO "tag" VALUES('item:5 ',10);
INSERT INTO "tag" VALUES('item:6',10);
INSERT INTO "tag" VALUES('item:6',40);
INSERT INTO "tag" VALUES('item:6 ',10);
INSERT INTO "tag" VALUES('item:6 count',40);
INSERT INTO "tag" VALUES('item:7',10);
INSERT INTO "tag" VALUES('item:7 ',10);
INSERT INTO "tag" VALUES('item:8',10);
INSERT INTO "tag" VALUES('item:8 ',10);
INSERT INTO "tag" VALUES('item:9',10);
INSERT INTO "tag" VALUES('item:9 ',10);
INSERT INTO "tag" VALUES('meters',25);
INSERT INTO "tag" VALUES('meters',34);
INSERT INTO "tag" VALUES('meters heard',25);
INSERT INTO "tag" VALUES('meters heard',34);
INSERT INTO "tag" VALUES('meters made',25);
INSERT INTO "tag" VALUES('meters made',34);
INSERT INTO "tag" VALUES('meters made.clatter',34);
INSERT INTO "tag" VALUES('meters made.racket',25);
INSERT INTO "tag" VALUES('meters:',25);
INSERT INTO "tag" VALUES('meters:',34);
INSERT INTO "tag" VALUES('person:',2);
INSERT INTO "tag" VALUES('person:',3);
INSERT INTO "tag" VALUES('person:',4);
INSERT INTO "tag" VALUES('person:',5);
INSERT INTO "tag" VALUES('person:',6);
INSERT INTO "tag" VALUES('person:',7);
INSERT INTO "tag" VALUES('person:',8);
INSERT INTO "tag" VALUES('person:',9);
INSERT INTO "tag" VALUES('person:',23);
INSERT INTO "tag" VALUES('person:',27);
INSERT INTO "tag" VALUES('person:',31);
INSERT INTO "tag" VALUES('person:',32);
INSERT INTO "tag" VALUES('person:',34);
INSERT INTO "tag" VALUES('person:1',2);
INSERT INTO "tag" VALUES('person:1',6);
INSERT INTO "tag" VALUES('person:1',7);
INSERT INTO "tag" VALUES('person:1',23);
INSERT INTO "tag" VALUES('person:1',33);
INSERT INTO "tag" VALUES('person:1',34);
INSERT INTO "tag" VALUES('person:1 ',2);
INSERT INTO "tag" VALUES('person:1 bonds',7);
INSERT INTO "tag" VALUES('person:1 notes',6);
INSERT INTO "tag" VALUES('person:1 wounds',23);
INSERT INTO "tag" VALUES('person:18',31);
INSERT INTO "tag" VALUES('person:18',33);
INSERT INTO "tag" VALUES('person:18',34);
INSERT INTO "tag" VALUES('person:18 ',31);
INSERT INTO "tag" VALUES('person:18 absent_since',34);
INSERT INTO "tag" VALUES('person:18 gone',34);
INSERT INTO "tag" VALUES('person:18 wounds',34);
INSERT INTO "tag" VALUES('person:19',31);
INSERT INTO "tag" VALUES('person:19',33);
INSERT INTO "tag" VALUES('person:19 ',31);
INSERT INTO "tag" VALUES('person:2',3);
INSERT INTO "tag" VALUES('person:2',9);
INSERT INTO "tag" VALUES('person:2',12);
INSERT INTO "tag" VALUES('person:2',25);
INSERT INTO "tag" VALUES('person:2',33);
INSERT INTO "tag" VALUES('person:2',35);
INSERT INTO "tag" VALUES('person:2 ',3);
INSERT INTO "tag" VALUES('person:2 bonds',9);
INSERT INTO "tag" VALUES('person:20',32);
INSERT INTO "tag" VALUES('person:20',33);
INSERT INTO "tag" VALUES('person:20 ',32);
INSERT INTO "tag" VALUES('person:3',4);
INSERT INTO "tag" VALUES('person:3',8);
INSERT INTO "tag" VALUES('person:3',11);
INSERT INTO "tag" VALUES('person:3',19);
INSERT INTO "tag" VALUES('person:3',33);
INSERT INTO "tag" VALUES('person:3 ',4);
INSERT INTO "tag" VALUES('person:3 bonds',8);
INSERT INTO "tag" VALUES('person:4',5);
INSERT INTO "tag" VALUES('person:4',13);
INSERT INTO "tag" VALUES('person:4',22);
INSERT INTO "tag" VALUES('person:4',27);
INSERT INTO "tag" VALUES('person:4',33);
INSERT INTO "tag" VALUES('person:4 ',5);
INSERT INTO "tag" VALUES('person:4 traumas',27);
INSERT INTO "tag" VALUES('project:',16);
INSERT INTO "tag" VALUES('project:14',16);
INSERT INTO "tag" VALUES('project:14 ',16);
INSERT INTO "tag" VALUES('rule d20',2);
INSERT INTO "tag" VALUES('rule d20',3);
INSERT INTO "tag" VALUES('rule d20',4);
INSERT INTO "tag" VALUES('rule d20',5);
INSERT INTO "tag" VALUES('rule d20',17);
INSERT INTO "tag" VALUES('rule d20',19);
INSERT INTO "tag" VALUES('rule d20',20);
INSERT INTO "tag" VALUES('rule d20',22);
INSERT INTO "tag" VALUES('rule d20',23);
INSERT INTO "tag" VALUES('rule d20',25);
INSERT INTO "tag" VALUES('rule d20',26);
INSERT INTO "tag" VALUES('rule d20',34);
INSERT INTO "tag" VALUES('rule d20.cost',22);
INSERT INTO "tag" VALUES('rule d20.cost',23);
INSERT INTO "tag" VALUES('rule d20.cost',25);
INSERT INTO "tag" VALUES('rule d20.cost',34);
INSERT INTO "tag" VALUES('rule d20.roll',19);
INSERT INTO "tag" VALUES('rule d20.roll',22);
INSERT INTO "tag" VALUES('rule d20.roll',23);
INSERT INTO "tag" VALUES('rule d20.roll',25);
INSERT INTO "tag" VALUES('rule d20.roll',34);
INSERT INTO "tag" VALUES('rule d20.run',17);
INSERT INTO "tag" VALUES('rule d20.run',20);
INSERT INTO "tag" VALUES('rule d20.run',26);
INSERT INTO "tag" VALUES('rule d20.stats',2);
INSERT INTO "tag" VALUES('rule d20.stats',3);
INSERT INTO "tag" VALUES('rule d20.stats',4);
INSERT INTO "tag" VALUES('rule d20.stats',5);
INSERT INTO "tag" VALUES('rule d20.wounds',23);
INSERT INTO "tag" VALUES('rule d20.wounds',34);
INSERT INTO "tag" VALUES('rule gritty',7);
INSERT INTO "tag" VALUES('rule gritty',8);
INSERT INTO "tag" VALUES('rule gritty',9);
INSERT INTO "tag" VALUES('rule gritty',14);
INSERT INTO "tag" VALUES('rule gritty',15);
INSERT INTO "tag" VALUES('rule gritty',16);
INSERT INTO "tag" VALUES('rule gritty',27);
INSERT INTO "tag" VALUES('rule gritty.bonds',7);
INSERT INTO "tag" VALUES('rule gritty.bonds',8);
INSERT INTO "tag" VALUES('rule gritty.bonds',9);
INSERT INTO "tag" VALUES('rule gritty.projects',16);
INSERT INTO "tag" VALUES('rule gritty.trauma',27);
INSERT INTO "tag" VALUES('rule gritty.trust',14);
INSERT INTO "tag" VALUES('rule gritty.trust',15);
INSERT INTO "tag" VALUES('rule public',2);
INSERT INTO "tag" VALUES('rule public',3);
INSERT INTO "tag" VALUES('rule public',4);
INSERT INTO "tag" VALUES('rule public',5);
INSERT INTO "tag" VALUES('rule public',7);
INSERT INTO "tag" VALUES('rule public',8);
INSERT INTO "tag" VALUES('rule public',9);
INSERT INTO "tag" VALUES('rule public',11);
INSERT INTO "tag" VALUES('rule public',12);
INSERT INTO "tag" VALUES('rule public',13);
INSERT INTO "tag" VALUES('rule public',16);
INSERT INTO "tag" VALUES('rule public',17);
INSERT INTO "tag" VALUES('rule public',19);
INSERT INTO "tag" VALUES('rule public',20);
INSERT INTO "tag" VALUES('rule public',21);
INSERT INTO "tag" VALUES('rule public',22);
INSERT INTO "tag" VALUES('rule public',23);
INSERT INTO "tag" VALUES('rule public',25);
INSERT INTO "tag" VALUES('rule public',26);
INSERT INTO "tag" VALUES('rule public',27);
INSERT INTO "tag" VALUES('rule public',29);
INSERT INTO "tag" VALUES('rule public',30);
INSERT INTO "tag" VALUES('rule public',31);
INSERT INTO "tag" VALUES('rule public',32);
INSERT INTO "tag" VALUES('rule public',34);
INSERT INTO "tag" VALUES('rule public',37);
INSERT INTO "tag" VALUES('rule public',38);
INSERT INTO "tag" VALUES('rule siege',25);
INSERT INTO "tag" VALUES('rule siege',34);
INSERT INTO "tag" VALUES('rule siege.noise',25);
INSERT INTO "tag" VALUES('rule siege.noise',34);
INSERT INTO "tag" VALUES('rule table',1);
INSERT INTO "tag" VALUES('rule table',6);
INSERT INTO "tag" VALUES('rule table',10);
INSERT INTO "tag" VALUES('rule table',11);
INSERT INTO "tag" VALUES('rule table',12);
INSERT INTO "tag" VALUES('rule table',13);
INSERT INTO "tag" VALUES('rule table',18);
INSERT INTO "tag" VALUES('rule table',19);
INSERT INTO "tag" VALUES('rule table',21);
INSERT INTO "tag" VALUES('rule table',22);
INSERT INTO "tag" VALUES('rule table',24);
INSERT INTO "tag" VALUES('rule table',28);
INSERT INTO "tag" VALUES('rule table',29);
INSERT INTO "tag" VALUES('rule table',30);
INSERT INTO "tag" VALUES('rule table',31);
INSERT INTO "tag" VALUES('rule table',32);
INSERT INTO "tag" VALUES('rule table',33);
INSERT INTO "tag" VALUES('rule table',35);
INSERT INTO "tag" VALUES('rule table',36);
INSERT INTO "tag" VALUES('rule table',37);
INSERT INTO "tag" VALUES('rule table',38);
INSERT INTO "tag" VALUES('rule table',39);
INSERT INTO "tag" VALUES('rule table',40);
INSERT INTO "tag" VALUES('rule table.clock',19);
INSERT INTO "tag" VALUES('rule table.clock',21);
INSERT INTO "tag" VALUES('rule table.clock',22);
INSERT INTO "tag" VALUES('rule table.clock',30);
INSERT INTO "tag" VALUES('rule table.corrections',1);
INSERT INTO "tag" VALUES('rule table.corrections',6);
INSERT INTO "tag" VALUES('rule table.corrections',10);
INSERT INTO "tag" VALUES('rule table.corrections',40);
INSERT INTO "tag" VALUES('rule table.dice',37);
INSERT INTO "tag" VALUES('rule table.dice',38);
INSERT INTO "tag" VALUES('rule table.foes',31);
INSERT INTO "tag" VALUES('rule table.foes',32);
INSERT INTO "tag" VALUES('rule table.mend',36);
INSERT INTO "tag" VALUES('rule table.mend',39);
INSERT INTO "tag" VALUES('rule table.notes',28);
INSERT INTO "tag" VALUES('rule table.stock',11);
INSERT INTO "tag" VALUES('rule table.stock',12);
INSERT INTO "tag" VALUES('rule table.stock',13);
INSERT INTO "tag" VALUES('rule table.timers',18);
INSERT INTO "tag" VALUES('rule table.timers',24);
INSERT INTO "tag" VALUES('rule table.timers',29);
INSERT INTO "tag" VALUES('rule table.turns',33);
INSERT INTO "tag" VALUES('rule table.turns',35);
INSERT INTO "tag" VALUES('run',17);
INSERT INTO "tag" VALUES('run',20);
INSERT INTO "tag" VALUES('run',26);
INSERT INTO "tag" VALUES('run ends_at',17);
INSERT INTO "tag" VALUES('run prize',17);
INSERT INTO "tag" VALUES('run route',17);
INSERT INTO "tag" VALUES('run route',20);
INSERT INTO "tag" VALUES('run route',26);
INSERT INTO "tag" VALUES('run status',17);
INSERT INTO "tag" VALUES('run:',17);
INSERT INTO "tag" VALUES('run:',20);
INSERT INTO "tag" VALUES('run:',26);
INSERT INTO "tag" VALUES('scene:',25);
INSERT INTO "tag" VALUES('scene:',34);
INSERT INTO "tag" VALUES('scene:16',25);
INSERT INTO "tag" VALUES('scene:16',34);
INSERT INTO "tag" VALUES('scene:16 ',25);
INSERT INTO "tag" VALUES('scene:16 din',34);
INSERT INTO "tag" VALUES('scene:16 events',34);
INSERT INTO "tag" VALUES('scene:16 events.clatter',34);
INSERT INTO "tag" VALUES('segments:',18);
INSERT INTO "tag" VALUES('segments:',24);
INSERT INTO "tag" VALUES('segments:15',18);
INSERT INTO "tag" VALUES('segments:15',24);
INSERT INTO "tag" VALUES('segments:15 ',18);
INSERT INTO "tag" VALUES('segments:15 filled',24);
INSERT INTO "tag" VALUES('timer:',29);
INSERT INTO "tag" VALUES('timer:17',29);
INSERT INTO "tag" VALUES('timer:17 ',29);
CREATE TABLE touch (
	entry INTEGER NOT NULL, 
	record VARCHAR NOT NULL, 
	"before" VARCHAR, 
	"after" VARCHAR, 
	PRIMARY KEY (entry, record)
);
INSERT INTO "touch" VALUES(1,'clock','{"id":"clock","now":0,"calendar_shift":0,"dawn_at":86400} f9451e22','{"id":"clock","now":0,"calendar_shift":63000,"dawn_at":23400} 8156ec04');
INSERT INTO "touch" VALUES(2,'serial','{"id":"serial","last":0} e441b374','{"id":"serial","last":1} fd5a8235');
INSERT INTO "touch" VALUES(2,'person:1',NULL,'{"id":"person:1","name":"Rook","hidden":false,"foe":false,"count":1,"letter":"r","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","scores":{"str":9,"dex":15,"con":11,"int":10,"wis":13,"cha":12},"calling":"courier","wounds":[],"toughness":1,"damage":1,"out_cold":false,"spared_from":"","counted_sleep_at":0} e6aa8e01');
INSERT INTO "touch" VALUES(3,'serial','{"id":"serial","last":1} fd5a8235','{"id":"serial","last":2} d677d1f6');
INSERT INTO "touch" VALUES(3,'person:2',NULL,'{"id":"person:2","name":"Imke","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","scores":{"str":10,"dex":11,"con":12,"int":15,"wis":13,"cha":9},"calling":"medic","wounds":[],"toughness":1,"damage":1,"out_cold":false,"spared_from":"","counted_sleep_at":0} f692c57e');
INSERT INTO "touch" VALUES(4,'serial','{"id":"serial","last":2} d677d1f6','{"id":"serial","last":3} cf6ce0b7');
INSERT INTO "touch" VALUES(4,'person:3',NULL,'{"id":"person:3","name":"Dario","hidden":false,"foe":false,"count":1,"letter":"d","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","scores":{"str":15,"dex":10,"con":13,"int":9,"wis":11,"cha":12},"calling":"docker","wounds":[],"toughness":1,"damage":1,"out_cold":false,"spared_from":"","counted_sleep_at":0} ae1d392a');
INSERT INTO "touch" VALUES(5,'serial','{"id":"serial","last":3} cf6ce0b7','{"id":"serial","last":4} 802d7670');
INSERT INTO "touch" VALUES(5,'person:4',NULL,'{"id":"person:4","name":"Wren","hidden":false,"foe":false,"count":1,"letter":"w","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","scores":{"str":9,"dex":13,"con":10,"int":12,"wis":15,"cha":11},"calling":"lookout","wounds":[],"toughness":1,"damage":1,"out_cold":false,"spared_from":"","counted_sleep_at":0} ca2ce463');
INSERT INTO "touch" VALUES(6,'person:1','{"id":"person:1","name":"Rook","hidden":false,"foe":false,"count":1,"letter":"r","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","scores":{"str":9,"dex":15,"con":11,"int":10,"wis":13,"cha":12},"calling":"courier","wounds":[],"toughness":1,"damage":1,"out_cold":false,"spared_from":"","counted_sleep_at":0} e6aa8e01','{"id":"person:1","name":"Rook","hidden":false,"foe":false,"count":1,"letter":"r","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"Promised to hold two seats. Has not said who for.","scores":{"str":9,"dex":15,"con":11,"int":10,"wis":13,"cha":12},"calling":"courier","wounds":[],"toughness":1,"damage":1,"out_cold":false,"spared_from":"","counted_sleep_at":0} 71784165');
INSERT INTO "touch" VALUES(7,'person:1','{"id":"person:1","name":"Rook","hidden":false,"foe":false,"count":1,"letter":"r","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"Promised to hold two seats. Has not said who for.","scores":{"str":9,"dex":15,"con":11,"int":10,"wis":13,"cha":12},"calling":"courier","wounds":[],"toughness":1,"damage":1,"out_cold":false,"spared_from":"","counted_sleep_at":0} 71784165','{"id":"person:1","name":"Rook","hidden":false,"foe":false,"count":1,"letter":"r","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[{"name":"Pilar","kind":"family","note":"her mother, who went ahead to the depot","state":"held"}],"memories":0,"hope":0,"notes":"Promised to hold two seats. Has not said who for.","scores":{"str":9,"dex":15,"con":11,"int":10,"wis":13,"cha":12},"calling":"courier","wounds":[],"toughness":1,"damage":1,"out_cold":false,"spared_from":"","counted_sleep_at":0} 2e0d5735');
INSERT INTO "touch" VALUES(8,'person:3','{"id":"person:3","name":"Dario","hidden":false,"foe":false,"count":1,"letter":"d","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","scores":{"str":15,"dex":10,"con":13,"int":9,"wis":11,"cha":12},"calling":"docker","wounds":[],"toughness":1,"damage":1,"out_cold":false,"spared_from":"","counted_sleep_at":0} ae1d392a','{"id":"person:3","name":"Dario","hidden":false,"foe":false,"count":1,"letter":"d","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[{"name":"Wren","kind":"friend","note":"pulled her out of the lock","state":"held"}],"memories":0,"hope":0,"notes":"","scores":{"str":15,"dex":10,"con":13,"int":9,"wis":11,"cha":12},"calling":"docker","wounds":[],"toughness":1,"damage":1,"out_cold":false,"spared_from":"","counted_sleep_at":0} 63beeb73');
INSERT INTO "touch" VALUES(9,'person:2','{"id":"person:2","name":"Imke","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","scores":{"str":10,"dex":11,"con":12,"int":15,"wis":13,"cha":9},"calling":"medic","wounds":[],"toughness":1,"damage":1,"out_cold":false,"spared_from":"","counted_sleep_at":0} f692c57e','{"id":"person:2","name":"Imke","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[{"name":"Strand","kind":"rival","note":"sold the clinic''s insulin","state":"held"}],"memories":0,"hope":0,"notes":"","scores":{"str":10,"dex":11,"con":12,"int":15,"wis":13,"cha":9},"calling":"medic","wounds":[],"toughness":1,"damage":1,"out_cold":false,"spared_from":"","counted_sleep_at":0} 750d6398');
INSERT INTO "touch" VALUES(10,'serial','{"id":"serial","last":4} 802d7670','{"id":"serial","last":9} 3583083d');
INSERT INTO "touch" VALUES(10,'item:5',NULL,'{"id":"item:5","name":"food","count":"4","holder":null,"durability":[],"spoils_on":[],"ammunition":false} dd3695fd');
INSERT INTO "touch" VALUES(10,'item:6',NULL,'{"id":"item:6","name":"water","count":"6","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 61c8098f');
INSERT INTO "touch" VALUES(10,'item:7',NULL,'{"id":"item:7","name":"rope","count":"1","holder":null,"durability":[],"spoils_on":[],"ammunition":false} ff2483ba');
INSERT INTO "touch" VALUES(10,'item:8',NULL,'{"id":"item:8","name":"scrap wood","count":"3","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 066e2a4c');
INSERT INTO "touch" VALUES(10,'item:9',NULL,'{"id":"item:9","name":"twine","count":"2","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 83613f9b');
INSERT INTO "touch" VALUES(11,'serial','{"id":"serial","last":9} 3583083d','{"id":"serial","last":10} ef2f4de5');
INSERT INTO "touch" VALUES(11,'item:10',NULL,'{"id":"item:10","name":"bolt cutters","count":"1","holder":"person:3","durability":[],"spoils_on":[],"ammunition":false} aa8f00b4');
INSERT INTO "touch" VALUES(12,'serial','{"id":"serial","last":10} ef2f4de5','{"id":"serial","last":11} f6347ca4');
INSERT INTO "touch" VALUES(12,'item:11',NULL,'{"id":"item:11","name":"bandages","count":"2","holder":"person:2","durability":[],"spoils_on":[],"ammunition":false} c37d4ff8');
INSERT INTO "touch" VALUES(13,'serial','{"id":"serial","last":11} f6347ca4','{"id":"serial","last":12} dd192f67');
INSERT INTO "touch" VALUES(13,'item:12',NULL,'{"id":"item:12","name":"flare gun","count":"1","holder":"person:4","durability":[],"spoils_on":[],"ammunition":false} 1e6b618b');
INSERT INTO "touch" VALUES(14,'serial','{"id":"serial","last":12} dd192f67','{"id":"serial","last":13} c4021e26');
INSERT INTO "touch" VALUES(14,'group:13',NULL,'{"id":"group:13","name":"Ferrymen","hidden":false,"trust":"neutral","good":0,"bad":0,"notes":""} c8b821dc');
INSERT INTO "touch" VALUES(15,'group:13','{"id":"group:13","name":"Ferrymen","hidden":false,"trust":"neutral","good":0,"bad":0,"notes":""} c8b821dc','{"id":"group:13","name":"Ferrymen","hidden":false,"trust":"neutral","good":1,"bad":0,"notes":""} 5762a242');
INSERT INTO "touch" VALUES(16,'serial','{"id":"serial","last":13} c4021e26','{"id":"serial","last":14} 8b4388e1');
INSERT INTO "touch" VALUES(16,'project:14',NULL,'{"id":"project:14","name":"Tram generator","hidden":false,"need":2,"progress":0,"kind":"","trait":"mechanic","materials":{},"span":3600,"ready_at":0,"last_test":"","notes":""} 1f0948fb');
INSERT INTO "touch" VALUES(17,'run','{"id":"run","prize":"","route":[],"status":"none","began_at":0,"ends_at":0,"spare":0,"hidden":false} 555a4643','{"id":"run","prize":"Four seats on the last bus","route":[{"name":"The canal","done":false},{"name":"The flooded market","done":false},{"name":"The tram shed","done":false},{"name":"The checkpoint","done":false},{"name":"The depot","done":false}],"status":"open","began_at":0,"ends_at":16200,"spare":0,"hidden":false} 68b329fa');
INSERT INTO "touch" VALUES(18,'serial','{"id":"serial","last":14} 8b4388e1','{"id":"serial","last":15} 9258b9a0');
INSERT INTO "touch" VALUES(18,'segments:15',NULL,'{"id":"segments:15","name":"The horde crosses the river","hidden":true,"size":6,"filled":0} 2cbdec27');
INSERT INTO "touch" VALUES(19,'last','{"id":"last","result":{}} a6c020fa','{"id":"last","result":{"edge":"none","outcome":"success","extra":false,"total":18,"bonus":4,"dice":[14]}} a59308fe');
INSERT INTO "touch" VALUES(19,'clock','{"id":"clock","now":0,"calendar_shift":63000,"dawn_at":23400} 8156ec04','{"id":"clock","now":600,"calendar_shift":63000,"dawn_at":23400} 01e57270');
INSERT INTO "touch" VALUES(20,'run','{"id":"run","prize":"Four seats on the last bus","route":[{"name":"The canal","done":false},{"name":"The flooded market","done":false},{"name":"The tram shed","done":false},{"name":"The checkpoint","done":false},{"name":"The depot","done":false}],"status":"open","began_at":0,"ends_at":16200,"spare":0,"hidden":false} 68b329fa','{"id":"run","prize":"Four seats on the last bus","route":[{"name":"The canal","done":true},{"name":"The flooded market","done":false},{"name":"The tram shed","done":false},{"name":"The checkpoint","done":false},{"name":"The depot","done":false}],"status":"open","began_at":0,"ends_at":16200,"spare":0,"hidden":false} 2a92fa20');
INSERT INTO "touch" VALUES(21,'clock','{"id":"clock","now":600,"calendar_shift":63000,"dawn_at":23400} 01e57270','{"id":"clock","now":2100,"calendar_shift":63000,"dawn_at":23400} 85718c0e');
INSERT INTO "touch" VALUES(22,'last','{"id":"last","result":{"edge":"none","outcome":"success","extra":false,"total":18,"bonus":4,"dice":[14]}} a59308fe','{"id":"last","result":{"edge":"none","outcome":"cost","extra":false,"total":10,"bonus":3,"dice":[7],"cost":"time"}} 29c8d5f4');
INSERT INTO "touch" VALUES(22,'clock','{"id":"clock","now":2100,"calendar_shift":63000,"dawn_at":23400} 85718c0e','{"id":"clock","now":3900,"calendar_shift":63000,"dawn_at":23400} fa550977');
INSERT INTO "touch" VALUES(23,'last','{"id":"last","result":{"edge":"none","outcome":"cost","extra":false,"total":10,"bonus":3,"dice":[7],"cost":"time"}} 29c8d5f4','{"id":"last","result":{"edge":"none","outcome":"cost","extra":false,"total":10,"bonus":2,"dice":[8],"cost":"wound"}} ca42be64');
INSERT INTO "touch" VALUES(23,'cup','{"id":"cup","seed":7,"open":0,"secret":0} 853e438a','{"id":"cup","seed":7,"open":0,"secret":1} 9c2572cb');
INSERT INTO "touch" VALUES(23,'person:1','{"id":"person:1","name":"Rook","hidden":false,"foe":false,"count":1,"letter":"r","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[{"name":"Pilar","kind":"family","note":"her mother, who went ahead to the depot","state":"held"}],"memories":0,"hope":0,"notes":"Promised to hold two seats. Has not said who for.","scores":{"str":9,"dex":15,"con":11,"int":10,"wis":13,"cha":12},"calling":"courier","wounds":[],"toughness":1,"damage":1,"out_cold":false,"spared_from":"","counted_sleep_at":0} 2e0d5735','{"id":"person:1","name":"Rook","hidden":false,"foe":false,"count":1,"letter":"r","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[{"name":"Pilar","kind":"family","note":"her mother, who went ahead to the depot","state":"held"}],"memories":0,"hope":0,"notes":"Promised to hold two seats. Has not said who for.","scores":{"str":9,"dex":15,"con":11,"int":10,"wis":13,"cha":12},"calling":"courier","wounds":[{"name":"bruised knee","harm":1}],"toughness":1,"damage":1,"out_cold":false,"spared_from":"","counted_sleep_at":0} dea6fc58');
INSERT INTO "touch" VALUES(24,'segments:15','{"id":"segments:15","name":"The horde crosses the river","hidden":true,"size":6,"filled":0} 2cbdec27','{"id":"segments:15","name":"The horde crosses the river","hidden":true,"size":6,"filled":2} 1e8b8ea5');
INSERT INTO "touch" VALUES(25,'last','{"id":"last","result":{"edge":"none","outcome":"cost","extra":false,"total":10,"bonus":2,"dice":[8],"cost":"wound"}} ca42be64','{"id":"last","result":{"edge":"none","outcome":"failure","extra":false,"total":5,"bonus":2,"dice":[3],"suggested":"ambush","move":"racket"}} c59b35d1');
INSERT INTO "touch" VALUES(25,'cup','{"id":"cup","seed":7,"open":0,"secret":1} 9c2572cb','{"id":"cup","seed":7,"open":0,"secret":2} b7082108');
INSERT INTO "touch" VALUES(25,'meters','{"id":"meters","made":{},"since_siege":null,"heard":[],"scent_adjustment":0,"yesterday":[]} 703fd6b1','{"id":"meters","made":{"racket":30},"since_siege":null,"heard":["racket"],"scent_adjustment":0,"yesterday":[]} ee45467d');
INSERT INTO "touch" VALUES(25,'serial','{"id":"serial","last":15} 9258b9a0','{"id":"serial","last":16} b975ea63');
INSERT INTO "touch" VALUES(25,'scene:16',NULL,'{"id":"scene:16","team":null,"events":{"racket":1},"din":30} af02e874');
INSERT INTO "touch" VALUES(26,'run','{"id":"run","prize":"Four seats on the last bus","route":[{"name":"The canal","done":true},{"name":"The flooded market","done":false},{"name":"The tram shed","done":false},{"name":"The checkpoint","done":false},{"name":"The depot","done":false}],"status":"open","began_at":0,"ends_at":16200,"spare":0,"hidden":false} 2a92fa20','{"id":"run","prize":"Four seats on the last bus","route":[{"name":"The canal","done":true},{"name":"The flooded market","done":true},{"name":"The tram shed","done":false},{"name":"The checkpoint","done":false},{"name":"The depot","done":false}],"status":"open","began_at":0,"ends_at":16200,"spare":0,"hidden":false} 9b151169');
INSERT INTO "touch" VALUES(27,'person:4','{"id":"person:4","name":"Wren","hidden":false,"foe":false,"count":1,"letter":"w","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","scores":{"str":9,"dex":13,"con":10,"int":12,"wis":15,"cha":11},"calling":"lookout","wounds":[],"toughness":1,"damage":1,"out_cold":false,"spared_from":"","counted_sleep_at":0} ca2ce463','{"id":"person:4","name":"Wren","hidden":false,"foe":false,"count":1,"letter":"w","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[{"name":"guilt","about":["helping"],"nightmares":false}],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","scores":{"str":9,"dex":13,"con":10,"int":12,"wis":15,"cha":11},"calling":"lookout","wounds":[],"toughness":1,"damage":1,"out_cold":false,"spared_from":"","counted_sleep_at":0} 8c69bfa2');
INSERT INTO "touch" VALUES(29,'serial','{"id":"serial","last":16} b975ea63','{"id":"serial","last":17} a06edb22');
INSERT INTO "touch" VALUES(29,'timer:17',NULL,'{"id":"timer:17","name":"The patrol comes round","hidden":false,"at":6300,"rounds":0,"every":0} 0cd2d15c');
INSERT INTO "touch" VALUES(30,'clock','{"id":"clock","now":3900,"calendar_shift":63000,"dawn_at":23400} fa550977','{"id":"clock","now":4800,"calendar_shift":63000,"dawn_at":23400} 6b9e56a2');
INSERT INTO "touch" VALUES(31,'serial','{"id":"serial","last":17} a06edb22','{"id":"serial","last":19} 3eedf6ac');
INSERT INTO "touch" VALUES(31,'person:18',NULL,'{"id":"person:18","name":"Walker 1","hidden":false,"foe":true,"count":1,"letter":"","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","scores":{},"calling":"","wounds":[],"toughness":1,"damage":1,"out_cold":false,"spared_from":"","counted_sleep_at":0} 801f44fb');
INSERT INTO "touch" VALUES(31,'person:19',NULL,'{"id":"person:19","name":"Walker 2","hidden":false,"foe":true,"count":1,"letter":"","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","scores":{},"calling":"","wounds":[],"toughness":1,"damage":1,"out_cold":false,"spared_from":"","counted_sleep_at":0} 07dca32d');
INSERT INTO "touch" VALUES(32,'serial','{"id":"serial","last":19} 3eedf6ac','{"id":"serial","last":20} ed69f3bc');
INSERT INTO "touch" VALUES(32,'person:20',NULL,'{"id":"person:20","name":"Brute","hidden":false,"foe":true,"count":1,"letter":"","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","scores":{},"calling":"","wounds":[],"toughness":4,"damage":2,"out_cold":false,"spared_from":"","counted_sleep_at":0} a601b420');
INSERT INTO "touch" VALUES(33,'fight','{"id":"fight","order":[],"turn":null,"round":0,"surprise":[],"hidden":false} 678002b2','{"id":"fight","order":["person:1","person:2","person:3","person:4","person:18","person:19","person:20"],"turn":"person:1","round":1,"surprise":[],"hidden":false} 4408ca38');
INSERT INTO "touch" VALUES(34,'last','{"id":"last","result":{"edge":"none","outcome":"failure","extra":false,"total":5,"bonus":2,"dice":[3],"suggested":"ambush","move":"racket"}} c59b35d1','{"id":"last","result":{"edge":"none","outcome":"cost","extra":false,"total":12,"bonus":0,"dice":[12],"damage":1,"cost":"noise"}} 4b3fa63e');
INSERT INTO "touch" VALUES(34,'person:18','{"id":"person:18","name":"Walker 1","hidden":false,"foe":true,"count":1,"letter":"","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","scores":{},"calling":"","wounds":[],"toughness":1,"damage":1,"out_cold":false,"spared_from":"","counted_sleep_at":0} 801f44fb','{"id":"person:18","name":"Walker 1","hidden":false,"foe":true,"count":1,"letter":"","gone":"dead","absent_since":4800,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","scores":{},"calling":"","wounds":[{"name":"hit","harm":1}],"toughness":1,"damage":1,"out_cold":false,"spared_from":"","counted_sleep_at":0} 6758b687');
INSERT INTO "touch" VALUES(34,'fight','{"id":"fight","order":["person:1","person:2","person:3","person:4","person:18","person:19","person:20"],"turn":"person:1","round":1,"surprise":[],"hidden":false} 4408ca38','{"id":"fight","order":["person:1","person:2","person:3","person:4","person:19","person:20"],"turn":"person:1","round":1,"surprise":[],"hidden":false} 9364595b');
INSERT INTO "touch" VALUES(34,'meters','{"id":"meters","made":{"racket":30},"since_siege":null,"heard":["racket"],"scent_adjustment":0,"yesterday":[]} ee45467d','{"id":"meters","made":{"racket":30,"clatter":15},"since_siege":null,"heard":["racket","clatter"],"scent_adjustment":0,"yesterday":[]} 870c9fd8');
INSERT INTO "touch" VALUES(34,'scene:16','{"id":"scene:16","team":null,"events":{"racket":1},"din":30} af02e874','{"id":"scene:16","team":null,"events":{"racket":1,"clatter":1},"din":45} 46761efa');
INSERT INTO "touch" VALUES(35,'fight','{"id":"fight","order":["person:1","person:2","person:3","person:4","person:19","person:20"],"turn":"person:1","round":1,"surprise":[],"hidden":false} 9364595b','{"id":"fight","order":["person:1","person:2","person:3","person:4","person:19","person:20"],"turn":"person:2","round":1,"surprise":[],"hidden":false} ab5fd228');
INSERT INTO "touch" VALUES(36,'cup','{"id":"cup","seed":7,"open":0,"secret":2} b7082108','{"id":"cup","seed":7,"open":4,"secret":2} 77b14b9e');
INSERT INTO "touch" VALUES(37,'cup','{"id":"cup","seed":7,"open":4,"secret":2} 77b14b9e','{"id":"cup","seed":7,"open":6,"secret":2} 17edfed5');
INSERT INTO "touch" VALUES(37,'last','{"id":"last","result":{"edge":"none","outcome":"cost","extra":false,"total":12,"bonus":0,"dice":[12],"damage":1,"cost":"noise"}} 4b3fa63e','{"id":"last","result":{"total":3,"dice":[1,2]}} 000b58da');
INSERT INTO "touch" VALUES(38,'last','{"id":"last","result":{"total":3,"dice":[1,2]}} 000b58da','{"id":"last","result":{"total":7,"dice":[1,6]}} 5b58830a');
INSERT INTO "touch" VALUES(38,'cup','{"id":"cup","seed":7,"open":6,"secret":2} 17edfed5','{"id":"cup","seed":7,"open":8,"secret":2} ed0bf265');
INSERT INTO "touch" VALUES(40,'item:6','{"id":"item:6","name":"water","count":"6","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 61c8098f','{"id":"item:6","name":"water","count":"7","holder":null,"durability":[],"spoils_on":[],"ammunition":false} ec89edd7');
CREATE INDEX ix_record_revision ON record (revision);
CREATE INDEX touch_by_record ON touch (record, entry);
COMMIT;
