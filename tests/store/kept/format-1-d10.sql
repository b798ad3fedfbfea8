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
INSERT INTO "cover" VALUES('d10',50,47,48);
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
INSERT INTO "entry" VALUES(1,'ruling','add Mara str=4 dex=4 con=4 int=2 per=3 wil=3 luck=2 occupation=firefighter hobbies=climbing,boxing,cooking genetic=tall 01c8d8eb','add Mara str=4 dex=4 con=4 int=2 per=3 wil=3 luck=2 occupation=firefighter hobbies=climbing,boxing,cooking genetic=tall 01c8d8eb','gm',1700000000,1,'06:00','[["\u0002person:1\u001fMara\u0003 joins, with every point spent: Str 4, Dex 4, Con 4, Int 2, Per 3, Wil 3, Luck 2. HP 29, dodge 6.", "d10.creation", true, "", 1, 0], ["Background: firefighter, climbing, boxing, cooking and tall.", "d10.training", true, "", 1, 0]] 696454ee','[] 0d4cbb29',0,'day 1
rule public
person:1
rule d10
rule d10.creation
rule d10.training
person:
person:1  2bcb99d5',1);
INSERT INTO "entry" VALUES(2,'ruling','add Ben str=3 dex=3 con=3 int=4 per=3 wil=3 luck=3 occupation=mechanic hobbies=radio,cycling,chess genetic=insomnia afa032ff','add Ben str=3 dex=3 con=3 int=4 per=3 wil=3 luck=3 occupation=mechanic hobbies=radio,cycling,chess genetic=insomnia afa032ff','gm',1700000000,1,'06:00','[["\u0002person:2\u001fBen\u0003 joins, with every point spent: Str 3, Dex 3, Con 3, Int 4, Per 3, Wil 3, Luck 3. HP 28, dodge 6.", "d10.creation", true, "", 1, 0], ["Background: mechanic, radio, cycling, chess and insomnia.", "d10.training", true, "", 1, 0]] 9431b33a','[] 0d4cbb29',0,'day 1
rule public
person:2
rule d10
rule d10.creation
rule d10.training
person:
person:2  4ac8bae8',1);
INSERT INTO "entry" VALUES(3,'ruling','add Ida str=1 dex=3 con=2 int=6 per=3 wil=5 luck=2 occupation=doctor hobbies=gardening,sewing,swimming genetic=needs-glasses f2f441a3','add Ida str=1 dex=3 con=2 int=6 per=3 wil=5 luck=2 occupation=doctor hobbies=gardening,sewing,swimming genetic=needs-glasses f2f441a3','gm',1700000000,1,'06:00','[["\u0002person:3\u001fIda\u0003 joins, with every point spent: Str 1, Dex 3, Con 2, Int 6, Per 3, Wil 5, Luck 2. HP 27, dodge 5.", "d10.creation", true, "", 1, 0], ["Background: doctor, gardening, sewing, swimming and needs glasses.", "d10.training", true, "", 1, 0]] 84c6ff10','[] 0d4cbb29',0,'day 1
rule public
person:3
rule d10
rule d10.creation
rule d10.training
person:
person:3  dce6a63c',1);
INSERT INTO "entry" VALUES(4,'ruling','add Tomás str=3 dex=5 con=3 int=2 per=5 wil=2 luck=2 occupation=farmer hobbies=hunting,fishing,camping genetic=keen-nose 1b123d17','add Tomás str=3 dex=5 con=3 int=2 per=5 wil=2 luck=2 occupation=farmer hobbies=hunting,fishing,camping genetic=keen-nose 1b123d17','gm',1700000000,1,'06:00','[["\u0002person:4\u001fTom\u00e1s\u0003 joins, with every point spent: Str 3, Dex 5, Con 3, Int 2, Per 5, Wil 2, Luck 2. HP 28, dodge 7.", "d10.creation", true, "", 1, 0], ["Background: farmer, hunting, fishing, camping and keen nose.", "d10.training", true, "", 1, 0]] ed7a41af','[] 0d4cbb29',0,'day 1
rule public
person:4
rule d10
rule d10.creation
rule d10.training
person:
person:4  88cefc92',1);
INSERT INTO "entry" VALUES(5,'ruling','add Joy str=2 dex=4 con=3 int=3 per=3 wil=3 luck=4 occupation=teacher hobbies=archery,running,lockpicking genetic=dyslexia 6a956915','add Joy str=2 dex=4 con=3 int=3 per=3 wil=3 luck=4 occupation=teacher hobbies=archery,running,lockpicking genetic=dyslexia 6a956915','gm',1700000000,1,'06:00','[["\u0002person:5\u001fJoy\u0003 joins, with every point spent: Str 2, Dex 4, Con 3, Int 3, Per 3, Wil 3, Luck 4. HP 28, dodge 8.", "d10.creation", true, "", 1, 0], ["Background: teacher, archery, running, lockpicking and dyslexia.", "d10.training", true, "", 1, 0]] e7776412','[] 0d4cbb29',0,'day 1
rule public
person:5
rule d10
rule d10.creation
rule d10.training
person:
person:5  1ee0e046',1);
INSERT INTO "entry" VALUES(6,'ruling','wield Mara metal-pipe e91b8358','wield Mara metal-pipe e91b8358','gm',1700000000,1,'06:00','[["\u0002person:1\u001fMara\u0003 readies the metal pipe.", "d10.gear", true, "", 1, 0]] 2c59543c','[] 0d4cbb29',0,'day 1
rule public
person:1
rule d10
rule d10.gear
person:
person:1 weapon 2310f188',1);
INSERT INTO "entry" VALUES(7,'ruling','wield Ben crowbar 24a4ce49','wield Ben crowbar 24a4ce49','gm',1700000000,1,'06:00','[["\u0002person:2\u001fBen\u0003 readies the crowbar.", "d10.gear", true, "", 1, 0]] f8069511','[] 0d4cbb29',0,'day 1
rule public
person:2
rule d10
rule d10.gear
person:
person:2 weapon eb4dc30f',1);
INSERT INTO "entry" VALUES(8,'ruling','wield Ida pistol 6858e097','wield Ida pistol 6858e097','gm',1700000000,1,'06:00','[["\u0002person:3\u001fIda\u0003 readies the pistol.", "d10.gear", true, "", 1, 0]] 867a3322','[] 0d4cbb29',0,'day 1
rule public
person:3
rule d10
rule d10.gear
person:
person:3 weapon 1a562f4d',1);
INSERT INTO "entry" VALUES(9,'ruling','wield Tomás rifle a7ede379','wield Tomás rifle a7ede379','gm',1700000000,1,'06:00','[["\u0002person:4\u001fTom\u00e1s\u0003 readies the rifle.", "d10.gear", true, "", 1, 0]] cb3c4a53','[] 0d4cbb29',0,'day 1
rule public
person:4
rule d10
rule d10.gear
person:
person:4 weapon a086a040',1);
INSERT INTO "entry" VALUES(10,'ruling','wield Joy bow 45d7303c','wield Joy bow 45d7303c','gm',1700000000,1,'06:00','[["\u0002person:5\u001fJoy\u0003 readies the bow.", "d10.gear", true, "", 1, 0]] e3d21625','[] 0d4cbb29',0,'day 1
rule public
person:5
rule d10
rule d10.gear
person:
person:5 weapon 519d4c02',1);
INSERT INTO "entry" VALUES(11,'ruling','portions food large 14 e890decc','portions food large 14 e890decc','gm',1700000000,1,'06:00','[["The stock gains 14 large food: 28 in medium portions.", "d10.portions", true, "", 1, 0]] 2f668773','[] 0d4cbb29',0,'day 1
rule public
rule d10
rule d10.portions
item:6
item:
item:6  2f00b0f3',1);
INSERT INTO "entry" VALUES(12,'ruling','portions water medium 26 836d7121','portions water medium 26 836d7121','gm',1700000000,1,'06:00','[["The stock gains 26 medium water: 26 in medium portions.", "d10.portions", true, "", 1, 0]] babda486','[] 0d4cbb29',0,'day 1
rule public
rule d10
rule d10.portions
item:7
item:
item:7  8fe05a5a',1);
INSERT INTO "entry" VALUES(13,'ruling','gain bandages 4 by=Ida 04585baf','gain bandages 4 by=Ida 04585baf','gm',1700000000,1,'06:00','[["\u0002person:3\u001fIda\u0003 gains 4 bandages, and has 4.", "table.stock", true, "", 1, 0]] b4df7d4e','[] 0d4cbb29',0,'day 1
rule public
person:3
rule table
rule table.stock
item:8
item:
item:8  bd00525b',1);
INSERT INTO "entry" VALUES(14,'ruling','gain scrap-wood 6 975947fa','gain scrap-wood 6 975947fa','gm',1700000000,1,'06:00','[["The stock gains 6 scrap-wood, and has 6.", "table.stock", true, "", 1, 0]] b45638a9','[] 0d4cbb29',0,'day 1
rule public
rule table
rule table.stock
item:9
item:
item:9  8abdc154',1);
INSERT INTO "entry" VALUES(15,'ruling','wear Tomás "rain cape" rain 7ab15370','wear Tomás "rain cape" rain 7ab15370','gm',1700000000,1,'06:00','[["\u0002person:4\u001fTom\u00e1s\u0003, rain cape: +1 to checks about rain.", "d10.gear", true, "", 1, 0]] 7b6383f4','[] 0d4cbb29',0,'day 1
rule public
person:4
rule d10
rule d10.gear
person:
person:4 modifiers f1160eac',1);
INSERT INTO "entry" VALUES(16,'ruling','vehicle Van fuel=3 mileage=18 82ddd6af','vehicle Van fuel=3 mileage=18 82ddd6af','gm',1700000000,1,'06:00','[["\u0002transport:10\u001fVan\u0003 runs on gas, with fuel for 54 miles.", "d10.gear", true, "", 1, 0]] 316d56b8','[] 0d4cbb29',0,'day 1
rule public
transport:10
rule d10
rule d10.gear
transport:
transport:10  45b1adc8',1);
INSERT INTO "entry" VALUES(17,'ruling','bond Ben Ida friend she set his arm on the first night 491feb1f','bond Ben Ida friend she set his arm on the first night 491feb1f','gm',1700000000,1,'06:00','[["\u0002person:2\u001fBen\u0003 has a bond: Ida, friend (she set his arm on the first night).", "gritty.bonds", true, "", 1, 0]] aa9af661','[] 0d4cbb29',0,'day 1
rule public
person:2
rule gritty
rule gritty.bonds
person:
person:2 bonds 1d7a4ae0',1);
INSERT INTO "entry" VALUES(18,'ruling','group Ferrymen 54344c87','group Ferrymen 54344c87','gm',1700000000,1,'06:00','[["First contact with \u0002group:11\u001fFerrymen\u0003: neutral.", "gritty.trust", false, "", 1, 0]] 237370da','[] 0d4cbb29',0,'day 1
group:11
rule gritty
rule gritty.trust
group:
group:11  af1829b4',1);
INSERT INTO "entry" VALUES(19,'ruling','project Barricade need=3 materials=scrap-wood:2 675ee361','project Barricade need=3 materials=scrap-wood:2 675ee361','gm',1700000000,1,'06:00','[["Project \u0002project:12\u001fBarricade\u0003: 0 of 3.", "gritty.projects", true, "", 1, 0], ["Used 2 scrap wood.", "gritty.projects", true, "", 1, 0]] e03056d4','[] 0d4cbb29',0,'day 1
rule public
project:12
rule gritty
rule gritty.projects
project:
project:12 
item:9
item:
item:9 count 9e0dce1e',1);
INSERT INTO "entry" VALUES(20,'ruling','train Joy strength 6040225e','train Joy strength 6040225e','gm',1700000000,1,'06:00','[["\u0002person:5\u001fJoy\u0003 trains toward Strength 3: 9 months, until Day 271.", "d10.growth", true, "", 1, 0]] 78ede9e8','[] 0d4cbb29',0,'day 1
rule public
person:5
rule d10
rule d10.growth
person:
person:5 studies 32e05248',1);
INSERT INTO "entry" VALUES(21,'ruling','service Van Ben the fan belt will not last 3fcaaec8','service Van Ben the fan belt will not last 3fcaaec8','gm',1700000000,1,'06:00','[["\u0002person:2\u001fBen\u0003 services \u0002transport:10\u001fVan\u0003.", "d10.gear", true, "", 1, 0]] 4d36d11c','[] 0d4cbb29',0,'day 1
rule public
person:2
transport:10
rule d10
rule d10.gear
transport:
transport:10 serviced_on
transport:10 notes 4fdeafe2',1);
INSERT INTO "entry" VALUES(22,'ruling','wait 4h c77a93ae','wait 4h c77a93ae','gm',1700000000,1,'10:00','[["4h pass: it is Day 1 10:00.", "table.clock", true, "", 1, 14400]] 5f9c98c4','[] 0d4cbb29',0,'day 1
rule public
rule table
rule table.clock
clock
clock:
clock now b43a6510',1);
INSERT INTO "entry" VALUES(23,'ruling','work Barricade Mara stat=str dice=3 318eb2e8','work Barricade Mara stat=str dice=3 318eb2e8','gm',1700000000,1,'10:00','[["\u0002person:1\u001fMara\u0003, work on \u0002project:12\u001fBarricade\u0003: 3 against 4 (Str 4), a success.", "d10.check", true, "good", 1, 14400], ["\u0002project:12\u001fBarricade\u0003: 1 of 3.", "gritty.projects", true, "good", 1, 14400]] c817f858','[["die", "work on Barricade", "Mara", 10, 3, "table"]] 056e503d',0,'day 1
rule public
person:1
project:12
rule d10
rule d10.check
rule gritty
rule gritty.projects
project:
project:12 progress
project:12 ready_at
project:12 last_test fe2c2cb5',1);
INSERT INTO "entry" VALUES(24,'ruling','tire Mara,Ben over=4h a4622baa','tire Mara,Ben over=4h a4622baa','gm',1700000000,1,'10:00','[["\u0002person:1\u001fMara\u0003: fatigue 0 \u2192 2 of 7.", "d10.fatigue", true, "warn", 1, 14400], ["\u0002person:2\u001fBen\u0003: fatigue 0 \u2192 2 of 6.", "d10.fatigue", true, "warn", 1, 14400]] 4f6524d4','[] 0d4cbb29',0,'day 1
rule public
person:1
rule d10
rule d10.fatigue
person:2
person:
person:1 strain
person:2 strain b386e4b7',1);
INSERT INTO "entry" VALUES(25,'ruling','sicken Ben fever 92ecddd7','sicken Ben fever 92ecddd7','gm',1700000000,1,'10:00','[["\u0002person:2\u001fBen\u0003 has fever: -3 to all checks.", "d10.illness", true, "bad", 1, 14400]] 405cda0d','[] 0d4cbb29',0,'day 1
rule public
person:2
rule d10
rule d10.illness
person:
person:2 illnesses 759f0705',1);
INSERT INTO "entry" VALUES(26,'ruling','trust Ferrymen + traded batteries for water 7e15f3b5','trust Ferrymen + traded batteries for water 7e15f3b5','gm',1700000000,1,'10:00','[["\u0002group:11\u001fFerrymen\u0003 \u2713 traded batteries for water.", "gritty.trust", false, "good", 1, 14400], ["1 of 3.", "gritty.trust", false, "", 1, 14400]] 8598f340','[] 0d4cbb29',0,'day 1
group:11
rule gritty
rule gritty.trust
group:
group:11 good 0d7acc10',1);
INSERT INTO "entry" VALUES(27,'ruling','wait 11h cd70d66d','wait 11h cd70d66d','gm',1700000000,1,'21:00','[["Everyone: drank.", "d10.thirst", true, "", 2, 21600], ["Everyone: ate.", "d10.hunger", true, "", 1, 28800], ["11h pass: it is Day 1 21:00.", "table.clock", true, "", 1, 54000]] 8d7dbb40','[] 0d4cbb29',0,'day 1
rule public
rule d10
rule d10.thirst
rule d10.hunger
rule table
rule table.clock
clock
clock:
clock now
item:7
item:
item:7 count
person:1
person:
person:1 food.since
person:1 food
person:1 water.since
person:1 water
person:2
person:2 food.since
person:2 food
person:2 water.since
person:2 water
person:3
person:3 food.since
person:3 food
person:3 water.since
person:3 water
person:4
person:4 food.since
person:4 food
person:4 water.since
person:4 water
person:5
person:5 food.since
person:5 food
person:5 water.since
person:5 water
item:6
item:6 count 146feaaa',1);
INSERT INTO "entry" VALUES(28,'ruling','rest 9h 912d0f71','rest 9h 912d0f71','gm',1700000000,2,'06:00','[["Everyone: ate.", "d10.hunger", true, "", 2, 57600], ["Everyone: drank.", "d10.thirst", true, "", 2, 64800], ["\u0002person:1\u001fMara\u0003 rests: fatigue 2 \u2192 0.", "d10.rest", true, "good", 1, 86400], ["\u0002person:2\u001fBen\u0003 rests: fatigue 2 \u2192 1.", "d10.rest", true, "good", 1, 86400], ["\u0002person:2\u001fBen\u0003: one rest removes at most 1 at Con 3.", "d10.rest", true, "", 1, 86400], ["9h of rest for \u0002person:1\u001fMara\u0003, \u0002person:2\u001fBen\u0003, \u0002person:3\u001fIda\u0003, \u0002person:4\u001fTom\u00e1s\u0003 and \u0002person:5\u001fJoy\u0003: it is Day 2 06:00.", "table.clock", true, "", 1, 86400]] 8d73e734','[] 0d4cbb29',0,'day 2
rule public
rule d10
rule d10.hunger
rule d10.thirst
person:1
rule d10.rest
person:2
person:3
person:4
person:5
rule table
rule table.clock
person:
person:1 slept_from
person:1 woke_at
person:1 strain
person:1 food.since
person:1 food
person:1 water.since
person:1 water
person:1 full_rest_at
person:1 rested_at
person:2 slept_from
person:2 woke_at
person:2 strain
person:2 food.since
person:2 food
person:2 water.since
person:2 water
person:2 full_rest_at
person:2 rested_at
person:3 slept_from
person:3 woke_at
person:3 food.since
person:3 food
person:3 water.since
person:3 water
person:3 full_rest_at
person:3 rested_at
person:4 slept_from
person:4 woke_at
person:4 food.since
person:4 food
person:4 water.since
person:4 water
person:4 full_rest_at
person:4 rested_at
person:5 slept_from
person:5 woke_at
person:5 food.since
person:5 food
person:5 water.since
person:5 water
person:5 full_rest_at
person:5 rested_at
clock
clock:
clock now
clock dawn_at
item:6
item:
item:6 count
item:7
item:7 count
day-end:13
day-end:
day-end:13 
meters
meters:
meters yesterday 2a210b48',1);
INSERT INTO "entry" VALUES(29,'ruling','wait 3h 883b0569','wait 3h 883b0569','gm',1700000000,2,'09:00','[["3h pass: it is Day 2 09:00.", "table.clock", true, "", 1, 97200]] e9bf3eaa','[] 0d4cbb29',0,'day 2
rule public
rule table
rule table.clock
clock
clock:
clock now fe1415ee',1);
INSERT INTO "entry" VALUES(30,'ruling','set Mara.load=60 670bfd10','set Mara.load=60 670bfd10','gm',1700000000,2,'09:00','[["Set \u0002person:1\u001fMara\u0003.load: 0 \u2192 60.", "table.corrections", false, "", 1, 97200]] 67a3db20','[] 0d4cbb29',0,'day 2
person:1
rule table
rule table.corrections
person:
person:1 load 5b5f20c5',1);
INSERT INTO "entry" VALUES(31,'ruling','travel Van 12 1af39eaa','travel Van 12 1af39eaa','gm',1700000000,2,'09:00','[["\u0002transport:10\u001fVan\u0003 covers 12 miles: fuel 3 \u2192 2.333.", "d10.gear", true, "", 1, 97200]] 96e067dc','[] 0d4cbb29',0,'day 2
rule public
transport:10
rule d10
rule d10.gear
transport:
transport:10 fuel 751871fb',1);
INSERT INTO "entry" VALUES(32,'ruling','segments "The Ferrymen cast off" 4 42cb3a3b','segments "The Ferrymen cast off" 4 42cb3a3b','gm',1700000000,2,'09:00','[["\u0002segments:14\u001fThe Ferrymen cast off\u0003: 0 of 4.", "table.timers", true, "", 1, 97200]] 0f02355e','[] 0d4cbb29',0,'day 2
rule public
segments:14
rule table
rule table.timers
segments:
segments:14  508b6d60',1);
INSERT INTO "entry" VALUES(33,'ruling','tick "The Ferrymen cast off" 9c661366','tick "The Ferrymen cast off" 9c661366','gm',1700000000,2,'09:00','[["\u0002segments:14\u001fThe Ferrymen cast off\u0003: 0 \u2192 1 of 4.", "table.timers", true, "", 1, 97200]] b5655740','[] 0d4cbb29',0,'day 2
rule public
segments:14
rule table
rule table.timers
segments:
segments:14 filled a697bba8',1);
INSERT INTO "entry" VALUES(34,'ruling','wait 2h dice=7 47c89980','wait 2h dice=7 47c89980','gm',1700000000,2,'11:00','[["\u0002person:2\u001fBen\u0003 fights fever: 7, needing under 3. Constitution falls to 2.", "d10.illness", true, "bad", 1, 100800], ["\u0002person:2\u001fBen\u0003: now fatigue 1 of 6.", "d10.fatigue", false, "warn", 1, 104400], ["2h pass: it is Day 2 11:00.", "table.clock", true, "", 1, 104400]] 1825a4f7','[["die", "fighting fever on Day 2", "Ben", 10, 7, "table"]] 91339073',0,'day 2
rule public
person:2
rule d10
rule d10.illness
rule d10.fatigue
rule table
rule table.clock
clock
clock:
clock now
person:
person:2 illnesses 2bf273b5',1);
INSERT INTO "entry" VALUES(35,'ruling','foe Walker count=3 00024852','foe Walker count=3 00024852','gm',1700000000,2,'11:00','[["Enter \u0002person:15\u001fWalker 1\u0003, \u0002person:16\u001fWalker 2\u0003 and \u0002person:17\u001fWalker 3\u0003.", "table.foes", true, "warn", 1, 104400], ["Zombie: Str 3, Dex 1, Con 1, Int 1, Per 2, Wil 1, Luck 1. HP 26, dodge 2.", "d10.zombies", false, "", 1, 104400]] fa6dd763','[] 0d4cbb29',0,'day 2
rule public
person:15
person:16
person:17
rule table
rule table.foes
rule d10
rule d10.zombies
person:
person:15 
person:16 
person:17  075063b8',1);
INSERT INTO "entry" VALUES(36,'ruling','foe Runner a45aeadc','foe Runner a45aeadc','gm',1700000000,2,'11:00','[["Enter \u0002person:18\u001fRunner\u0003.", "table.foes", true, "warn", 1, 104400], ["Zombie: Str 2, Dex 6, Con 1, Int 1, Per 3, Wil 1, Luck 1. HP 26, dodge 7.", "d10.zombies", false, "", 1, 104400]] d6b09bc1','[] 0d4cbb29',0,'day 2
rule public
person:18
rule table
rule table.foes
rule d10
rule d10.zombies
person:
person:18  eca5781a',1);
INSERT INTO "entry" VALUES(37,'ruling','fear Tomás zombies dice=3 493bd933','fear Tomás zombies dice=3 493bd933','gm',1700000000,2,'11:00','[["\u0002person:4\u001fTom\u00e1s\u0003, facing zombies: 3, needing under 2 (Wil 2), a failure.", "d10.fear", true, "bad", 1, 104400], ["Failed by 2: afraid of zombies for 2d.", "d10.fear", true, "bad", 1, 104400]] 9b401d8e','[["die", "facing zombies", "Tom\u00e1s", 10, 3, "table"]] 8d56f919',0,'day 2
rule public
person:4
rule d10
rule d10.fear
person:
person:4 fears 39557b70',1);
INSERT INTO "entry" VALUES(38,'ruling','fight dice=7,3,8,2 6d3d23cf','fight dice=7,3,8,2 6d3d23cf','gm',1700000000,2,'11:00','[["Tied on Dexterity: \u0002person:1\u001fMara\u0003 rolls 7 and \u0002person:5\u001fJoy\u0003 rolls 3.", "d10.turn-order", false, "", 1, 104400], ["Tied on Dexterity: \u0002person:2\u001fBen\u0003 rolls 8 and \u0002person:3\u001fIda\u0003 rolls 2.", "d10.turn-order", false, "", 1, 104400], ["\u0002person:4\u001fTom\u00e1s\u0003 is afraid, and acts after \u0002person:17\u001fWalker 3\u0003.", "d10.turn-order", false, "", 1, 104400], ["Turn order: \u0002person:18\u001fRunner\u0003, \u0002person:1\u001fMara\u0003, \u0002person:5\u001fJoy\u0003, \u0002person:2\u001fBen\u0003, \u0002person:3\u001fIda\u0003, \u0002person:15\u001fWalker 1\u0003, \u0002person:16\u001fWalker 2\u0003, \u0002person:17\u001fWalker 3\u0003 and \u0002person:4\u001fTom\u00e1s\u0003.", "table.turns", false, "", 1, 104400], ["Round 1: \u0002person:18\u001fRunner\u0003 to act.", "table.turns", false, "", 1, 104400]] 1e6ab5b5','[["die", "a tie in turn order", "Mara", 10, 7, "table"], ["die", "a tie in turn order", "Joy", 10, 3, "table"], ["die", "a tie in turn order", "Ben", 10, 8, "table"], ["die", "a tie in turn order", "Ida", 10, 2, "table"]] 0261742a',0,'day 2
person:1
person:5
rule d10
rule d10.turn-order
person:2
person:3
person:4
person:17
person:18
person:15
person:16
rule table
rule table.turns
fight
fight:
fight order
fight turn
fight round
person:
person:18 seated_dex
person:1 seated_dex
person:5 seated_dex
person:2 seated_dex
person:3 seated_dex
person:15 seated_dex
person:16 seated_dex
person:17 seated_dex
person:4 seated_dex f16df8de',1);
INSERT INTO "entry" VALUES(39,'ruling','attack Runner Joy dice=7,4 answer=wound 6c1308a4','attack Runner Joy dice=7,4 answer=wound 6c1308a4','gm',1700000000,2,'11:00','[["\u0002person:18\u001fRunner\u0003 hits \u0002person:5\u001fJoy\u0003 in the right leg.", "d10.location", true, "bad", 1, 104400], ["To hit 9 (rolled 7, Str 2), against dodge 8 (Dex 4, Luck 4).", "d10.attack", false, "", 1, 104400], ["Damage 6 (rolled [4], Str +2).", "d10.attack", false, "", 1, 104400], ["\u0002person:5\u001fJoy\u0003 takes 6: HP 28 \u2192 22.", "d10.attack", true, "bad", 1, 104400], ["\u0002person:5\u001fJoy\u0003, a heavy blow: fatigue 0 \u2192 1 of 6.", "d10.heavy-blow", true, "warn", 1, 104400], ["\u0002person:5\u001fJoy\u0003 is bleeding (right leg wound): 2 HP every 10m.", "d10.bleeding", true, "bad", 1, 104400]] bc51c6ef','[["die", "an attack on Joy", "Runner", 10, 7, "table"], ["die", "damage", "Runner", 4, 4, "table"], ["answer", "nothing / lasting / wound", "Joy", 0, "wound", "table"]] c1c7cdf4',0,'day 2
rule public
person:18
person:5
rule d10
rule d10.location
rule d10.attack
rule d10.heavy-blow
rule d10.bleeding
person:
person:5 woke_at
person:5 hp
person:5 strain
person:5 wounds 909ee8ae',1);
INSERT INTO "entry" VALUES(40,'ruling','infect Joy 0162f5a7','infect Joy 0162f5a7','gm',1700000000,2,'11:00','[["The infection takes 6 (Con 3, base +3) hours.", "d10.infection", false, "", 1, 104400], ["\u0002person:5\u001fJoy\u0003 is infected, and turns in 6h, on Day 2 17:00.", "table.foes", false, "bad", 1, 104400]] 7b771841','[] 0d4cbb29',0,'day 2
rule d10
rule d10.infection
person:5
rule table
rule table.foes
person:
person:5 turns_at a77087bf',1);
INSERT INTO "entry" VALUES(41,'ruling','next 042f103c','next 042f103c','gm',1700000000,2,'11:00','[["Round 1: \u0002person:1\u001fMara\u0003 to act.", "table.turns", false, "", 1, 104400]] 123adfc0','[] 0d4cbb29',0,'day 2
person:1
rule table
rule table.turns
fight
fight:
fight turn b0a711f8',1);
INSERT INTO "entry" VALUES(42,'ruling','attack Mara Runner dice=7,5 91adb259','attack Mara Runner dice=7,5 91adb259','gm',1700000000,2,'11:00','[["\u0002person:1\u001fMara\u0003 hits \u0002person:18\u001fRunner\u0003 (metal pipe) in the head.", "d10.location", true, "good", 1, 104400], ["To hit 11 (rolled 7, Str 4), against dodge 7 (Dex 6, Luck 1).", "d10.attack", false, "", 1, 104400], ["Damage 18 (rolled [5], Str +4, head \u00d72 \u2192 18).", "d10.attack", true, "", 1, 104400], ["\u0002person:18\u001fRunner\u0003 takes 18: HP 26 \u2192 8.", "d10.attack", false, "", 1, 104400]] 43631e68','[["die", "an attack on Runner", "Mara", 10, 7, "table"], ["die", "damage", "Mara", 6, 5, "table"]] 7cda7671',0,'day 2
rule public
person:1
person:18
rule d10
rule d10.location
rule d10.attack
person:
person:18 hp c434ecba',1);
INSERT INTO "entry" VALUES(43,'ruling','next 042f103c','next 042f103c','gm',1700000000,2,'11:00','[["Round 1: \u0002person:5\u001fJoy\u0003 to act.", "table.turns", false, "", 1, 104400]] dfcb16b0','[] 0d4cbb29',0,'day 2
person:5
rule table
rule table.turns
fight
fight:
fight turn 90b4d6bd',1);
INSERT INTO "entry" VALUES(44,'struck','set stock.food+=5 a1788a99','set stock.food+=5 a1788a99','gm',1700000000,2,'11:00','[["Struck: set stock.food+=5", "table.mend", false, "warn", 1, 0]] 58c43ef5','[] 0d4cbb29',0,'day 2
rule table
rule table.mend 3a517835',1);
INSERT INTO "entry" VALUES(45,'ruling','roll 2d6 9cab851f','roll 2d6 9cab851f','gm',1700000000,2,'11:00','[["2d6: [1 2] = 3.", "table.dice", true, "", 1, 104400]] b9cac5f0','[["die", "a free roll", "", 6, 1, "screen"], ["die", "a free roll", "", 6, 2, "screen"]] 47336f3f',0,'day 2
rule public
rule table
rule table.dice 4138dde3',1);
INSERT INTO "entry" VALUES(46,'ruling','reroll a90b1886','roll 2d6 9cab851f','gm',1700000000,2,'11:00','[["Rolled again:", "table.dice", false, "", 1, 104400], ["2d6: [1 6] = 7.", "table.dice", true, "", 1, 104400]] cf708a7a','[["die", "a free roll", "", 6, 1, "screen"], ["die", "a free roll", "", 6, 6, "screen"]] 878a05a9',1,'day 2
rule public
rule table
rule table.dice 4138dde3',1);
INSERT INTO "entry" VALUES(47,'mend','strike 44 13f8eb8b','strike 44 13f8eb8b','gm',1700000000,2,'11:00','[["No. 44 is struck: `set stock.food+=5`.", "table.mend", false, "", 1, 104400], ["Of 2 later rulings, none changed.", "table.mend", false, "", 1, 104400], ["In the end: item count 18 \u2192 13.", "table.mend", false, "", 1, 104400], ["Strike ruling no. 44? Taken by default: yes.", "table.mend", false, "", 1, 104400]] 277b1f2c','[["answer", "yes / no", "", 0, "yes", "default"]] 2d61015b',0,'day 2
rule table
rule table.mend 3a517835',1);
INSERT INTO "entry" VALUES(48,'ruling','set stock.water+=1 d886383f','set stock.water+=1 d886383f','gm',1700000000,2,'11:00','[["Set stock.water: 6 \u2192 7.", "table.corrections", false, "", 1, 104400]] 01a49335','[] 0d4cbb29',0,'day 2
rule table
rule table.corrections
item:7
item:
item:7 count ac78ca7a',1);
CREATE TABLE fork (
	entry INTEGER NOT NULL, 
	first INTEGER NOT NULL, 
	rows VARCHAR NOT NULL, 
	PRIMARY KEY (entry)
);
INSERT INTO "fork" VALUES(47,44,'[[{"number": 44, "kind": "ruling", "typed": "set stock.food+=5", "line": "set stock.food+=5", "who": "gm", "real_time": 1700000000, "day": 2, "time": "11:00", "parts": "[[\"Set stock.food: 13 \\u2192 18.\", \"table.corrections\", false, \"\", 1, 104400]]", "steps": "[]", "replaces": false, "tags": "day 2\nrule table\nrule table.corrections\nitem:6\nitem:\nitem:6 count", "format": 1}, {"number": 45, "kind": "ruling", "typed": "roll 2d6", "line": "roll 2d6", "who": "gm", "real_time": 1700000000, "day": 2, "time": "11:00", "parts": "[[\"2d6: [1 2] = 3.\", \"table.dice\", true, \"\", 1, 104400]]", "steps": "[[\"die\", \"a free roll\", \"\", 6, 1, \"screen\"], [\"die\", \"a free roll\", \"\", 6, 2, \"screen\"]]", "replaces": false, "tags": "day 2\nrule public\nrule table\nrule table.dice", "format": 1}, {"number": 46, "kind": "ruling", "typed": "reroll", "line": "roll 2d6", "who": "gm", "real_time": 1700000000, "day": 2, "time": "11:00", "parts": "[[\"Rolled again:\", \"table.dice\", false, \"\", 1, 104400], [\"2d6: [1 6] = 7.\", \"table.dice\", true, \"\", 1, 104400]]", "steps": "[[\"die\", \"a free roll\", \"\", 6, 1, \"screen\"], [\"die\", \"a free roll\", \"\", 6, 6, \"screen\"]]", "replaces": true, "tags": "day 2\nrule public\nrule table\nrule table.dice", "format": 1}], [{"entry": 44, "record": "item:6", "before": "{\"id\":\"item:6\",\"name\":\"food\",\"count\":\"13\",\"holder\":null,\"durability\":[],\"spoils_on\":[],\"ammunition\":false}", "after": "{\"id\":\"item:6\",\"name\":\"food\",\"count\":\"18\",\"holder\":null,\"durability\":[],\"spoils_on\":[],\"ammunition\":false}"}, {"entry": 45, "record": "cup", "before": "{\"id\":\"cup\",\"seed\":7,\"open\":0,\"secret\":0}", "after": "{\"id\":\"cup\",\"seed\":7,\"open\":2,\"secret\":0}"}, {"entry": 45, "record": "last", "before": "{\"id\":\"last\",\"result\":{\"edge\":\"none\",\"outcome\":\"hit\",\"total\":11,\"location\":\"head\",\"damage\":18}}", "after": "{\"id\":\"last\",\"result\":{\"total\":3,\"dice\":[1,2]}}"}, {"entry": 46, "record": "cup", "before": "{\"id\":\"cup\",\"seed\":7,\"open\":2,\"secret\":0}", "after": "{\"id\":\"cup\",\"seed\":7,\"open\":4,\"secret\":0}"}, {"entry": 46, "record": "last", "before": "{\"id\":\"last\",\"result\":{\"total\":3,\"dice\":[1,2]}}", "after": "{\"id\":\"last\",\"result\":{\"total\":7,\"dice\":[1,6]}}"}]] b4b418de');
CREATE TABLE record (
	id VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	image VARCHAR, 
	PRIMARY KEY (id)
);
INSERT INTO "record" VALUES('base',1,'{"id":"base","security":15,"weaknesses":[],"perimeter":[],"compromised":false,"furniture_used":false} 6dcc47f1');
INSERT INTO "record" VALUES('item:8',14,'{"id":"item:8","name":"bandages","count":"4","holder":"person:3","durability":[],"spoils_on":[],"ammunition":false} 1dfd7fef');
INSERT INTO "record" VALUES('item:9',20,'{"id":"item:9","name":"scrap wood","count":"4","holder":null,"durability":[],"spoils_on":[],"ammunition":false} e72c9a84');
INSERT INTO "record" VALUES('project:12',24,'{"id":"project:12","name":"Barricade","hidden":false,"need":3,"progress":1,"kind":"","trait":"","materials":{"scrap-wood":"2"},"span":86400,"ready_at":86400,"last_test":"Day 1: Mara, success","notes":""} 5dcf641a');
INSERT INTO "record" VALUES('group:11',27,'{"id":"group:11","name":"Ferrymen","hidden":false,"trust":"neutral","good":1,"bad":0,"notes":""} 1ed06689');
INSERT INTO "record" VALUES('day-end:13',29,'{"id":"day-end:13","day":1,"noise":0,"scent":0,"security":15} 2a27ed57');
INSERT INTO "record" VALUES('meters',29,'{"id":"meters","made":{},"since_siege":null,"heard":[],"scent_adjustment":0,"yesterday":[[0,0]]} 897b6ef0');
INSERT INTO "record" VALUES('transport:10',32,'{"id":"transport:10","name":"Van","hidden":false,"power":"gas","fuel":"7/3","mileage":"18","trade":"mechanic","simple":false,"serviced_on":1,"notes":"the fan belt will not last"} 8813951a');
INSERT INTO "record" VALUES('segments:14',34,'{"id":"segments:14","name":"The Ferrymen cast off","hidden":false,"size":4,"filled":1} 00ae791e');
INSERT INTO "record" VALUES('clock',35,'{"id":"clock","now":104400,"calendar_shift":0,"dawn_at":172800} 0cc65717');
INSERT INTO "record" VALUES('serial',37,'{"id":"serial","last":18} 27f6c7ed');
INSERT INTO "record" VALUES('person:1',39,'{"id":"person:1","name":"Mara","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":54000,"woke_at":86400,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":4,"dex":4,"con":4,"int_":2,"per":3,"wil":3,"luck":2,"grown":0,"hp":29,"extra_hp":0,"occupation":"firefighter","hobbies":["climbing","boxing","cooking"],"genetic":"tall","modifiers":[{"name":"long reach","hidden":false,"to":"climbing","amount":1,"otherwise":0,"on":true},{"name":"hard to hide","hidden":false,"to":"hiding","amount":-1,"otherwise":0,"on":true}],"weapon":"metal-pipe","load":"60","zombie":false,"template":"","stride":1,"seated_dex":4,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":86400,"relieved_at":null,"part":"0","pace":100},"water":{"since":86400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":86400,"rested_at":86400,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 7dcd5ede');
INSERT INTO "record" VALUES('person:2',39,'{"id":"person:2","name":"Ben","hidden":false,"foe":false,"count":1,"letter":"b","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":54000,"woke_at":86400,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[{"name":"Ida","kind":"friend","note":"she set his arm on the first night","state":"held"}],"memories":0,"hope":0,"notes":"","str_":3,"dex":3,"con":3,"int_":4,"per":3,"wil":3,"luck":3,"grown":0,"hp":28,"extra_hp":0,"occupation":"mechanic","hobbies":["radio","cycling","chess"],"genetic":"insomnia","modifiers":[{"name":"short nights","hidden":false,"to":"full-rest","amount":-2,"otherwise":0,"on":true},{"name":"light sleep","hidden":false,"to":"recovery","amount":1,"otherwise":0,"on":true}],"weapon":"crowbar","load":"0","zombie":false,"template":"","stride":1,"seated_dex":3,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":1,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":86400,"relieved_at":null,"part":"0","pace":100},"water":{"since":86400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":86400,"rested_at":86400,"wounds":[],"fades_at":null,"illnesses":[{"name":"fever","hidden":false,"rolls_at":187200,"mending":false,"con_lost":1}],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} a17ed7db');
INSERT INTO "record" VALUES('person:3',39,'{"id":"person:3","name":"Ida","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":54000,"woke_at":86400,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":1,"dex":3,"con":2,"int_":6,"per":3,"wil":5,"luck":2,"grown":0,"hp":27,"extra_hp":0,"occupation":"doctor","hobbies":["gardening","sewing","swimming"],"genetic":"needs glasses","modifiers":[{"name":"glasses","hidden":false,"to":"per","amount":1,"otherwise":-1,"on":true}],"weapon":"pistol","load":"0","zombie":false,"template":"","stride":1,"seated_dex":3,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":86400,"relieved_at":null,"part":"0","pace":100},"water":{"since":86400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":86400,"rested_at":86400,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} e54964ed');
INSERT INTO "record" VALUES('person:15',39,'{"id":"person:15","name":"Walker 1","hidden":false,"foe":true,"count":1,"letter":"","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":3,"dex":1,"con":1,"int_":1,"per":2,"wil":1,"luck":1,"grown":0,"hp":26,"extra_hp":0,"occupation":"","hobbies":[],"genetic":"","modifiers":[],"weapon":"unarmed","load":"0","zombie":true,"template":"walker","stride":1,"seated_dex":1,"fate":0,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":104400,"relieved_at":null,"part":"0","pace":100},"water":{"since":104400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} c813a960');
INSERT INTO "record" VALUES('person:16',39,'{"id":"person:16","name":"Walker 2","hidden":false,"foe":true,"count":1,"letter":"","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":3,"dex":1,"con":1,"int_":1,"per":2,"wil":1,"luck":1,"grown":0,"hp":26,"extra_hp":0,"occupation":"","hobbies":[],"genetic":"","modifiers":[],"weapon":"unarmed","load":"0","zombie":true,"template":"walker","stride":1,"seated_dex":1,"fate":0,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":104400,"relieved_at":null,"part":"0","pace":100},"water":{"since":104400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 3a2897e4');
INSERT INTO "record" VALUES('person:17',39,'{"id":"person:17","name":"Walker 3","hidden":false,"foe":true,"count":1,"letter":"","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":3,"dex":1,"con":1,"int_":1,"per":2,"wil":1,"luck":1,"grown":0,"hp":26,"extra_hp":0,"occupation":"","hobbies":[],"genetic":"","modifiers":[],"weapon":"unarmed","load":"0","zombie":true,"template":"walker","stride":1,"seated_dex":1,"fate":0,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":104400,"relieved_at":null,"part":"0","pace":100},"water":{"since":104400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} dd117fa7');
INSERT INTO "record" VALUES('person:4',39,'{"id":"person:4","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":54000,"woke_at":86400,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":3,"dex":5,"con":3,"int_":2,"per":5,"wil":2,"luck":2,"grown":0,"hp":28,"extra_hp":0,"occupation":"farmer","hobbies":["hunting","fishing","camping"],"genetic":"keen nose","modifiers":[{"name":"smells it first","hidden":false,"to":"tracking","amount":1,"otherwise":0,"on":true},{"name":"queasy","hidden":false,"to":"gore","amount":-1,"otherwise":0,"on":true},{"name":"rain cape","hidden":false,"to":"rain","amount":1,"otherwise":0,"on":true}],"weapon":"rifle","load":"0","zombie":false,"template":"","stride":1,"seated_dex":5,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":86400,"relieved_at":null,"part":"0","pace":100},"water":{"since":86400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":86400,"rested_at":86400,"wounds":[],"fades_at":null,"illnesses":[],"fears":[{"name":"zombies","hidden":false,"whom":null,"since":104400,"until":277200}],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 2ef3fe40');
INSERT INTO "record" VALUES('person:5',41,'{"id":"person:5","name":"Joy","hidden":false,"foe":false,"count":1,"letter":"j","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":54000,"woke_at":null,"turns_at":126000,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":2,"dex":4,"con":3,"int_":3,"per":3,"wil":3,"luck":4,"grown":0,"hp":22,"extra_hp":0,"occupation":"teacher","hobbies":["archery","running","lockpicking"],"genetic":"dyslexia","modifiers":[{"name":"slow reader","hidden":false,"to":"reading","amount":-2,"otherwise":0,"on":true},{"name":"thinks in shapes","hidden":false,"to":"navigation","amount":1,"otherwise":0,"on":true}],"weapon":"bow","load":"0","zombie":false,"template":"","stride":1,"seated_dex":4,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":1,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":86400,"relieved_at":null,"part":"0","pace":100},"water":{"since":86400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":86400,"rested_at":86400,"wounds":[{"name":"right leg wound","hidden":false,"bleeds_at":105000}],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[{"name":"Strength","hidden":false,"months":9,"done_at":23328000,"paused_at":null}],"errands":[]} 5aaecefd');
INSERT INTO "record" VALUES('person:18',43,'{"id":"person:18","name":"Runner","hidden":false,"foe":true,"count":1,"letter":"","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":2,"dex":6,"con":1,"int_":1,"per":3,"wil":1,"luck":1,"grown":0,"hp":8,"extra_hp":0,"occupation":"","hobbies":[],"genetic":"","modifiers":[],"weapon":"unarmed","load":"0","zombie":true,"template":"runner","stride":1,"seated_dex":6,"fate":0,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":104400,"relieved_at":null,"part":"0","pace":100},"water":{"since":104400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} c3c0c512');
INSERT INTO "record" VALUES('fight',44,'{"id":"fight","order":["person:18","person:1","person:5","person:2","person:3","person:15","person:16","person:17","person:4"],"turn":"person:5","round":1,"surprise":[],"hidden":false} 153bd8ad');
INSERT INTO "record" VALUES('last',47,'{"id":"last","result":{"total":7,"dice":[1,6]}} 5b58830a');
INSERT INTO "record" VALUES('cup',48,'{"id":"cup","seed":7,"open":8,"secret":0} df3d90e7');
INSERT INTO "record" VALUES('item:6',48,'{"id":"item:6","name":"food","count":"13","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 45702f9c');
INSERT INTO "record" VALUES('item:7',50,'{"id":"item:7","name":"water","count":"6","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 05f26f55');
CREATE TABLE tag (
	name VARCHAR NOT NULL, 
	entry INTEGER NOT NULL, 
	PRIMARY KEY (name, entry)
)
 WITHOUT ROWID

;
INSERT INTO "tag" VALUES('clock',22);
INSERT INTO "tag" VALUES('clock',27);
INSERT INTO "tag" VALUES('clock',28);
INSERT INTO "tag" VALUES('clock',29);
INSERT INTO "tag" VALUES('clock',34);
INSERT INTO "tag" VALUES('clock dawn_at',28);
INSERT INTO "tag" VALUES('clock now',22);
INSERT INTO "tag" VALUES('clock now',27);
INSERT INTO "tag" VALUES('clock now',28);
INSERT INTO "tag" VALUES('clock now',29);
INSERT INTO "tag" VALUES('clock now',34);
INSERT INTO "tag" VALUES('clock:',22);
INSERT INTO "tag" VALUES('clock:',27);
INSERT INTO "tag" VALUES('clock:',28);
INSERT INTO "tag" VALUES('clock:',29);
INSERT INTO "tag" VALUES('clock:',34);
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
INSERT INTO "tag" VALUES('day 2',28);
INSERT INTO "tag" VALUES('day 2',29);
INSERT INTO "tag" VALUES('day 2',30);
INSERT INTO "tag" VALUES('day 2',31);
INSERT INTO "tag" VALUES('day 2',32);
INSERT INTO "tag" VALUES('day 2',33);
INSERT INTO "tag" VALUES('day 2',34);
INSERT INTO "tag" VALUES('day 2',35);
INSERT INTO "tag" VALUES('day 2',36);
INSERT INTO "tag" VALUES('day 2',37);
INSERT INTO "tag" VALUES('day 2',38);
INSERT INTO "tag" VALUES('day 2',39);
INSERT INTO "tag" VALUES('day 2',40);
INSERT INTO "tag" VALUES('day 2',41);
INSERT INTO "tag" VALUES('day 2',42);
INSERT INTO "tag" VALUES('day 2',43);
INSERT INTO "tag" VALUES('day 2',44);
INSERT INTO "tag" VALUES('day 2',45);
INSERT INTO "tag" VALUES('day 2',46);
INSERT INTO "tag" VALUES('day 2',47);
INSERT INTO "tag" VALUES('day 2',48);
INSERT INTO "tag" VALUES('day-end:',28);
INSERT INTO "tag" VALUES('day-end:13',28);
INSERT INTO "tag" VALUES('day-end:13 ',28);
INSERT INTO "tag" VALUES('fight',38);
INSERT INTO "tag" VALUES('fight',41);
INSERT INTO "tag" VALUES('fight',43);
INSERT INTO "tag" VALUES('fight order',38);
INSERT INTO "tag" VALUES('fight round',38);
INSERT INTO "tag" VALUES('fight turn',38);
INSERT INTO "tag" VALUES('fight turn',41);
INSERT INTO "tag" VALUES('fight turn',43);
INSERT INTO "tag" VALUES('fight:',38);
INSERT INTO "tag" VALUES('fight:',41);
INSERT INTO "tag" VALUES('fight:',43);
INSERT INTO "tag" VALUES('group:',18);
INSERT INTO "tag" VALUES('group:',26);
INSERT INTO "tag" VALUES('group:11',18);
INSERT INTO "tag" VALUES('group:11',26);
INSERT INTO "tag" VALUES('group:11 ',18);
INSERT INTO "tag" VALUES('group:11 good',26);
INSERT INTO "tag" VALUES('item:',11);
INSERT INTO "tag" VALUES('item:',12);
INSERT INTO "tag" VALUES('item:',13);
INSERT INTO "tag" VALUES('item:',14);
INSERT INTO "tag" VALUES('item:',19);
INSERT INTO "tag" VALUES('item:',27);
INSERT INTO "tag" VALUES('item:',28);
INSERT INTO "tag" VALUES('item:',48);
INSERT INTO "tag" VALUES('item:6',11);
INSERT INTO "tag" VALUES('item:6',27);
INSERT INTO "tag" VALUES('item:6',28);
INSERT INTO "tag" VALUES('item:6 ',11);
INSERT INTO "tag" VALUES('item:6 count',27);
INSERT INTO "tag" VALUES('item:6 count',28);
INSERT INTO "tag" VALUES('item:7',12);
INSERT INTO "tag" VALUES('item:7',27);
INSERT INTO "tag" VALUES('item:7',28);
INSERT INTO "tag" VALUES('item:7',48);
INSERT INTO "tag" VALUES('item:7 ',12);
INSERT INTO "tag" VALUES('item:7 count',27);
INSERT INTO "tag" VALUES('item:7 count',28);
INSERT INTO "tag" VALUES('item:7 count',48);
INSERT INTO "tag" VALUES('item:8',13);
INSERT INTO "tag" VALUES('item:8 ',13);
INSERT INTO "tag" VALUES('item:9',14);
INSERT INTO "tag" VALUES('item:9',19);
INSERT INTO "tag" VALUES('item:9 ',14);
INSERT INTO "tag" VALUES('item:9 count',19);
INSERT INTO "tag" VALUES('meters',28);
INSERT INTO "tag" VALUES('meters yesterday',28);
INSERT INTO "tag" VALUES('meters:',28);
INSERT INTO "tag" VALUES('person:',1);
INSERT INTO "tag" VALUES('person:',2);
INSERT INTO "tag" VALUES('person:',3);
INSERT INTO "tag" VALUES('person:',4);
INSERT INTO "tag" VALUES('person:',5);
INSERT INTO "tag" VALUES('person:',6);
INSERT INTO "tag" VALUES('person:',7);
INSERT INTO "tag" VALUES('person:',8);
INSERT INTO "tag" VALUES('person:',9);
INSERT INTO "tag" VALUES('person:',10);
INSERT INTO "tag" VALUES('person:',15);
INSERT INTO "tag" VALUES('person:',17);
INSERT INTO "tag" VALUES('person:',20);
INSERT INTO "tag" VALUES('person:',24);
INSERT INTO "tag" VALUES('person:',25);
INSERT INTO "tag" VALUES('person:',27);
INSERT INTO "tag" VALUES('person:',28);
INSERT INTO "tag" VALUES('person:',30);
INSERT INTO "tag" VALUES('person:',34);
INSERT INTO "tag" VALUES('person:',35);
INSERT INTO "tag" VALUES('person:',36);
INSERT INTO "tag" VALUES('person:',37);
INSERT INTO "tag" VALUES('person:',38);
INSERT INTO "tag" VALUES('person:',39);
INSERT INTO "tag" VALUES('person:',40);
INSERT INTO "tag" VALUES('person:',42);
INSERT INTO "tag" VALUES('person:1',1);
INSERT INTO "tag" VALUES('person:1',6);
INSERT INTO "tag" VALUES('person:1',23);
INSERT INTO "tag" VALUES('person:1',24);
INSERT INTO "tag" VALUES('person:1',27);
INSERT INTO "tag" VALUES('person:1',28);
INSERT INTO "tag" VALUES('person:1',30);
INSERT INTO "tag" VALUES('person:1',38);
INSERT INTO "tag" VALUES('person:1',41);
INSERT INTO "tag" VALUES('person:1',42);
INSERT INTO "tag" VALUES('person:1 ',1);
INSERT INTO "tag" VALUES('person:1 food',27);
INSERT INTO "tag" VALUES('person:1 food',28);
INSERT INTO "tag" VALUES('person:1 food.since',27);
INSERT INTO "tag" VALUES('person:1 food.since',28);
INSERT INTO "tag" VALUES('person:1 full_rest_at',28);
INSERT INTO "tag" VALUES('person:1 load',30);
INSERT INTO "tag" VALUES('person:1 rested_at',28);
INSERT INTO "tag" VALUES('person:1 seated_dex',38);
INSERT INTO "tag" VALUES('person:1 slept_from',28);
INSERT INTO "tag" VALUES('person:1 strain',24);
INSERT INTO "tag" VALUES('person:1 strain',28);
INSERT INTO "tag" VALUES('person:1 water',27);
INSERT INTO "tag" VALUES('person:1 water',28);
INSERT INTO "tag" VALUES('person:1 water.since',27);
INSERT INTO "tag" VALUES('person:1 water.since',28);
INSERT INTO "tag" VALUES('person:1 weapon',6);
INSERT INTO "tag" VALUES('person:1 woke_at',28);
INSERT INTO "tag" VALUES('person:15',35);
INSERT INTO "tag" VALUES('person:15',38);
INSERT INTO "tag" VALUES('person:15 ',35);
INSERT INTO "tag" VALUES('person:15 seated_dex',38);
INSERT INTO "tag" VALUES('person:16',35);
INSERT INTO "tag" VALUES('person:16',38);
INSERT INTO "tag" VALUES('person:16 ',35);
INSERT INTO "tag" VALUES('person:16 seated_dex',38);
INSERT INTO "tag" VALUES('person:17',35);
INSERT INTO "tag" VALUES('person:17',38);
INSERT INTO "tag" VALUES('person:17 ',35);
INSERT INTO "tag" VALUES('person:17 seated_dex',38);
INSERT INTO "tag" VALUES('person:18',36);
INSERT INTO "tag" VALUES('person:18',38);
INSERT INTO "tag" VALUES('person:18',39);
INSERT INTO "tag" VALUES('person:18',42);
INSERT INTO "tag" VALUES('person:18 ',36);
INSERT INTO "tag" VALUES('person:18 hp',42);
INSERT INTO "tag" VALUES('person:18 seated_dex',38);
INSERT INTO "tag" VALUES('person:2',2);
INSERT INTO "tag" VALUES('person:2',7);
INSERT INTO "tag" VALUES('person:2',17);
INSERT INTO "tag" VALUES('person:2',21);
INSERT INTO "tag" VALUES('person:2',24);
INSERT INTO "tag" VALUES('person:2',25);
INSERT INTO "tag" VALUES('person:2',27);
INSERT INTO "tag" VALUES('person:2',28);
INSERT INTO "tag" VALUES('person:2',34);
INSERT INTO "tag" VALUES('person:2',38);
INSERT INTO "tag" VALUES('person:2 ',2);
INSERT INTO "tag" VALUES('person:2 bonds',17);
INSERT INTO "tag" VALUES('person:2 food',27);
INSERT INTO "tag" VALUES('person:2 food',28);
INSERT INTO "tag" VALUES('person:2 food.since',27);
INSERT INTO "tag" VALUES('person:2 food.since',28);
INSERT INTO "tag" VALUES('person:2 full_rest_at',28);
INSERT INTO "tag" VALUES('person:2 illnesses',25);
INSERT INTO "tag" VALUES('person:2 illnesses',34);
INSERT INTO "tag" VALUES('person:2 rested_at',28);
INSERT INTO "tag" VALUES('person:2 seated_dex',38);
INSERT INTO "tag" VALUES('person:2 slept_from',28);
INSERT INTO "tag" VALUES('person:2 strain',24);
INSERT INTO "tag" VALUES('person:2 strain',28);
INSERT INTO "tag" VALUES('person:2 water',27);
INSERT INTO "tag" VALUES('person:2 water',28);
INSERT INTO "tag" VALUES('person:2 water.since',27);
INSERT INTO "tag" VALUES('person:2 water.since',28);
INSERT INTO "tag" VALUES('person:2 weapon',7);
INSERT INTO "tag" VALUES('person:2 woke_at',28);
INSERT INTO "tag" VALUES('person:3',3);
INSERT INTO "tag" VALUES('person:3',8);
INSERT INTO "tag" VALUES('person:3',13);
INSERT INTO "tag" VALUES('person:3',27);
INSERT INTO "tag" VALUES('person:3',28);
INSERT INTO "tag" VALUES('person:3',38);
INSERT INTO "tag" VALUES('person:3 ',3);
INSERT INTO "tag" VALUES('person:3 food',27);
INSERT INTO "tag" VALUES('person:3 food',28);
INSERT INTO "tag" VALUES('person:3 food.since',27);
INSERT INTO "tag" VALUES('person:3 food.since',28);
INSERT INTO "tag" VALUES('person:3 full_rest_at',28);
INSERT INTO "tag" VALUES('person:3 rested_at',28);
INSERT INTO "tag" VALUES('person:3 seated_dex',38);
INSERT INTO "tag" VALUES('person:3 slept_from',28);
INSERT INTO "tag" VALUES('person:3 water',27);
INSERT INTO "tag" VALUES('person:3 water',28);
INSERT INTO "tag" VALUES('person:3 water.since',27);
INSERT INTO "tag" VALUES('person:3 water.since',28);
INSERT INTO "tag" VALUES('person:3 weapon',8);
INSERT INTO "tag" VALUES('person:3 woke_at',28);
INSERT INTO "tag" VALUES('person:4',4);
INSERT INTO "tag" VALUES('person:4',9);
INSERT INTO "tag" VALUES('person:4',15);
INSERT INTO "tag" VALUES('person:4',27);
INSERT INTO "tag" VALUES('person:4',28);
INSERT INTO "tag" VALUES('person:4',37);
INSERT INTO "tag" VALUES('person:4',38);
INSERT INTO "tag" VALUES('person:4 ',4);
INSERT INTO "tag" VALUES('person:4 fears',37);
INSERT INTO "tag" VALUES('person:4 food',27);
INSERT INTO "tag" VALUES('person:4 food',28);
INSERT INTO "tag" VALUES('person:4 food.since',27);
INSERT INTO "tag" VALUES('person:4 food.since',28);
INSERT INTO "tag" VALUES('person:4 full_rest_at',28);
INSERT INTO "tag" VALUES('person:4 modifiers',15);
INSERT INTO "tag" VALUES('person:4 rested_at',28);
INSERT INTO "tag" VALUES('person:4 seated_dex',38);
INSERT INTO "tag" VALUES('person:4 slept_from',28);
INSERT INTO "tag" VALUES('person:4 water',27);
INSERT INTO "tag" VALUES('person:4 water',28);
INSERT INTO "tag" VALUES('person:4 water.since',27);
INSERT INTO "tag" VALUES('person:4 water.since',28);
INSERT INTO "tag" VALUES('person:4 weapon',9);
INSERT INTO "tag" VALUES('person:4 woke_at',28);
INSERT INTO "tag" VALUES('person:5',5);
INSERT INTO "tag" VALUES('person:5',10);
INSERT INTO "tag" VALUES('person:5',20);
INSERT INTO "tag" VALUES('person:5',27);
INSERT INTO "tag" VALUES('person:5',28);
INSERT INTO "tag" VALUES('person:5',38);
INSERT INTO "tag" VALUES('person:5',39);
INSERT INTO "tag" VALUES('person:5',40);
INSERT INTO "tag" VALUES('person:5',43);
INSERT INTO "tag" VALUES('person:5 ',5);
INSERT INTO "tag" VALUES('person:5 food',27);
INSERT INTO "tag" VALUES('person:5 food',28);
INSERT INTO "tag" VALUES('person:5 food.since',27);
INSERT INTO "tag" VALUES('person:5 food.since',28);
INSERT INTO "tag" VALUES('person:5 full_rest_at',28);
INSERT INTO "tag" VALUES('person:5 hp',39);
INSERT INTO "tag" VALUES('person:5 rested_at',28);
INSERT INTO "tag" VALUES('person:5 seated_dex',38);
INSERT INTO "tag" VALUES('person:5 slept_from',28);
INSERT INTO "tag" VALUES('person:5 strain',39);
INSERT INTO "tag" VALUES('person:5 studies',20);
INSERT INTO "tag" VALUES('person:5 turns_at',40);
INSERT INTO "tag" VALUES('person:5 water',27);
INSERT INTO "tag" VALUES('person:5 water',28);
INSERT INTO "tag" VALUES('person:5 water.since',27);
INSERT INTO "tag" VALUES('person:5 water.since',28);
INSERT INTO "tag" VALUES('person:5 weapon',10);
INSERT INTO "tag" VALUES('person:5 woke_at',28);
INSERT INTO "tag" VALUES('person:5 woke_at',39);
INSERT INTO "tag" VALUES('person:5 wounds',39);
INSERT INTO "tag" VALUES('project:',19);
INSERT INTO "tag" VALUES('project:',23);
INSERT INTO "tag" VALUES('project:12',19);
INSERT INTO "tag" VALUES('project:12',23);
INSERT INTO "tag" VALUES('project:12 ',19);
INSERT INTO "tag" VALUES('project:12 last_test',23);
INSERT INTO "tag" VALUES('project:12 progress',23);
INSERT INTO "tag" VALUES('project:12 ready_at',23);
INSERT INTO "tag" VALUES('rule d10',1);
INSERT INTO "tag" VALUES('rule d10',2);
INSERT INTO "tag" VALUES('rule d10',3);
INSERT INTO "tag" VALUES('rule d10',4);
INSERT INTO "tag" VALUES('rule d10',5);
INSERT INTO "tag" VALUES('rule d10',6);
INSERT INTO "tag" VALUES('rule d10',7);
INSERT INTO "tag" VALUES('rule d10',8);
INSERT INTO "tag" VALUES('rule d10',9);
INSERT INTO "tag" VALUES('rule d10',10);
INSERT INTO "tag" VALUES('rule d10',11);
INSERT INTO "tag" VALUES('rule d10',12);
INSERT INTO "tag" VALUES('rule d10',15);
INSERT INTO "tag" VALUES('rule d10',16);
INSERT INTO "tag" VALUES('rule d10',20);
INSERT INTO "tag" VALUES('rule d10',21);
INSERT INTO "tag" VALUES('rule d10',23);
INSERT INTO "tag" VALUES('rule d10',24);
INSERT INTO "tag" VALUES('rule d10',25);
INSERT INTO "tag" VALUES('rule d10',27);
INSERT INTO "tag" VALUES('rule d10',28);
INSERT INTO "tag" VALUES('rule d10',31);
INSERT INTO "tag" VALUES('rule d10',34);
INSERT INTO "tag" VALUES('rule d10',35);
INSERT INTO "tag" VALUES('rule d10',36);
INSERT INTO "tag" VALUES('rule d10',37);
INSERT INTO "tag" VALUES('rule d10',38);
INSERT INTO "tag" VALUES('rule d10',39);
INSERT INTO "tag" VALUES('rule d10',40);
INSERT INTO "tag" VALUES('rule d10',42);
INSERT INTO "tag" VALUES('rule d10.attack',39);
INSERT INTO "tag" VALUES('rule d10.attack',42);
INSERT INTO "tag" VALUES('rule d10.bleeding',39);
INSERT INTO "tag" VALUES('rule d10.check',23);
INSERT INTO "tag" VALUES('rule d10.creation',1);
INSERT INTO "tag" VALUES('rule d10.creation',2);
INSERT INTO "tag" VALUES('rule d10.creation',3);
INSERT INTO "tag" VALUES('rule d10.creation',4);
INSERT INTO "tag" VALUES('rule d10.creation',5);
INSERT INTO "tag" VALUES('rule d10.fatigue',24);
INSERT INTO "tag" VALUES('rule d10.fatigue',34);
INSERT INTO "tag" VALUES('rule d10.fear',37);
INSERT INTO "tag" VALUES('rule d10.gear',6);
INSERT INTO "tag" VALUES('rule d10.gear',7);
INSERT INTO "tag" VALUES('rule d10.gear',8);
INSERT INTO "tag" VALUES('rule d10.gear',9);
INSERT INTO "tag" VALUES('rule d10.gear',10);
INSERT INTO "tag" VALUES('rule d10.gear',15);
INSERT INTO "tag" VALUES('rule d10.gear',16);
INSERT INTO "tag" VALUES('rule d10.gear',21);
INSERT INTO "tag" VALUES('rule d10.gear',31);
INSERT INTO "tag" VALUES('rule d10.growth',20);
INSERT INTO "tag" VALUES('rule d10.heavy-blow',39);
INSERT INTO "tag" VALUES('rule d10.hunger',27);
INSERT INTO "tag" VALUES('rule d10.hunger',28);
INSERT INTO "tag" VALUES('rule d10.illness',25);
INSERT INTO "tag" VALUES('rule d10.illness',34);
INSERT INTO "tag" VALUES('rule d10.infection',40);
INSERT INTO "tag" VALUES('rule d10.location',39);
INSERT INTO "tag" VALUES('rule d10.location',42);
INSERT INTO "tag" VALUES('rule d10.portions',11);
INSERT INTO "tag" VALUES('rule d10.portions',12);
INSERT INTO "tag" VALUES('rule d10.rest',28);
INSERT INTO "tag" VALUES('rule d10.thirst',27);
INSERT INTO "tag" VALUES('rule d10.thirst',28);
INSERT INTO "tag" VALUES('rule d10.training',1);
INSERT INTO "tag" VALUES('rule d10.training',2);
INSERT INTO "tag" VALUES('rule d10.training',3);
INSERT INTO "tag" VALUES('rule d10.training',4);
INSERT INTO "tag" VALUES('rule d10.training',5);
INSERT INTO "tag" VALUES('rule d10.turn-order',38);
INSERT INTO "tag" VALUES('rule d10.zombies',35);
INSERT INTO "tag" VALUES('rule d10.zombies',36);
INSERT INTO "tag" VALUES('rule gritty',17);
INSERT INTO "tag" VALUES('rule gritty',18);
INSERT INTO "tag" VALUES('rule gritty',19);
INSERT INTO "tag" VALUES('rule gritty',23);
INSERT INTO "tag" VALUES('rule gritty',26);
INSERT INTO "tag" VALUES('rule gritty.bonds',17);
INSERT INTO "tag" VALUES('rule gritty.projects',19);
INSERT INTO "tag" VALUES('rule gritty.projects',23);
INSERT INTO "tag" VALUES('rule gritty.trust',18);
INSERT INTO "tag" VALUES('rule gritty.trust',26);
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
INSERT INTO "tag" VALUES('rule public',17);
INSERT INTO "tag" VALUES('rule public',19);
INSERT INTO "tag" VALUES('rule public',20);
INSERT INTO "tag" VALUES('rule public',21);
INSERT INTO "tag" VALUES('rule public',22);
INSERT INTO "tag" VALUES('rule public',23);
INSERT INTO "tag" VALUES('rule public',24);
INSERT INTO "tag" VALUES('rule public',25);
INSERT INTO "tag" VALUES('rule public',27);
INSERT INTO "tag" VALUES('rule public',28);
INSERT INTO "tag" VALUES('rule public',29);
INSERT INTO "tag" VALUES('rule public',31);
INSERT INTO "tag" VALUES('rule public',32);
INSERT INTO "tag" VALUES('rule public',33);
INSERT INTO "tag" VALUES('rule public',34);
INSERT INTO "tag" VALUES('rule public',35);
INSERT INTO "tag" VALUES('rule public',36);
INSERT INTO "tag" VALUES('rule public',37);
INSERT INTO "tag" VALUES('rule public',39);
INSERT INTO "tag" VALUES('rule public',42);
INSERT INTO "tag" VALUES('rule public',45);
INSERT INTO "tag" VALUES('rule public',46);
INSERT INTO "tag" VALUES('rule table',13);
INSERT INTO "tag" VALUES('rule table',14);
INSERT INTO "tag" VALUES('rule table',22);
INSERT INTO "tag" VALUES('rule table',27);
INSERT INTO "tag" VALUES('rule table',28);
INSERT INTO "tag" VALUES('rule table',29);
INSERT INTO "tag" VALUES('rule table',30);
INSERT INTO "tag" VALUES('rule table',32);
INSERT INTO "tag" VALUES('rule table',33);
INSERT INTO "tag" VALUES('rule table',34);
INSERT INTO "tag" VALUES('rule table',35);
INSERT INTO "tag" VALUES('rule table',36);
INSERT INTO "tag" VALUES('rule table',38);
INSERT INTO "tag" VALUES('rule table',40);
INSERT INTO "tag" VALUES('rule table',41);
INSERT INTO "tag" VALUES('rule table',43);
INSERT INTO "tag" VALUES('rule table',44);
INSERT INTO "tag" VALUES('rule table',45);
INSERT INTO "tag" VALUES('rule table',46);
INSERT INTO "tag" VALUES('rule table',47);
INSERT INTO "tag" VALUES('rule table',48);
INSERT INTO "tag" VALUES('rule table.clock',22);
INSERT INTO "tag" VALUES('rule table.clock',27);
INSERT INTO "tag" VALUES('rule table.clock',28);
INSERT INTO "tag" VALUES('rule table.clock',29);
INSERT INTO "tag" VALUES('rule table.clock',34);
INSERT INTO "tag" VALUES('rule table.corrections',30);
INSERT INTO "tag" VALUES('rule table.corrections',48);
INSERT INTO "tag" VALUES('rule table.dice',45);
INSERT INTO "tag" VALUES('rule table.dice',46);
INSERT INTO "tag" VALUES('rule table.foes',35);
INSERT INTO "tag" VALUES('rule table.foes',36);
INSERT INTO "tag" VALUES('rule table.foes',40);
INSERT INTO "tag" VALUES('rule table.mend',44);
INSERT INTO "tag" VALUES('rule table.mend',47);
INSERT INTO "tag" VALUES('rule table.stock',13);
INSERT INTO "tag" VALUES('rule table.stock',14);
INSERT INTO "tag" VALUES('rule table.timers',32);
INSERT INTO "tag" VALUES('rule table.timers',33);
INSERT INTO "tag" VALUES('rule table.turns',38);
INSERT INTO "tag" VALUES('rule table.turns',41);
INSERT INTO "tag" VALUES('rule table.turns',43);
INSERT INTO "tag" VALUES('segments:',32);
INSERT INTO "tag" VALUES('segments:',33);
INSERT INTO "tag" VALUES('segments:14',32);
INSERT INTO "tag" VALUES('segments:14',33);
INSERT INTO "tag" VALUES('segments:14 ',32);
INSERT INTO "tag" VALUES('segments:14 filled',33);
INSERT INTO "tag" VALUES('transport:',16);
INSERT INTO "tag" VALUES('transport:',21);
INSERT INTO "tag" VALUES('transport:',31);
INSERT INTO "tag" VALUES('transport:10',16);
INSERT INTO "tag" VALUES('transport:10',21);
INSERT INTO "tag" VALUES('transport:10',31);
INSERT INTO "tag" VALUES('transport:10 ',16);
INSERT INTO "tag" VALUES('transport:10 fuel',31);
INSERT INTO "tag" VALUES('transport:10 notes',21);
INSERT INTO "tag" VALUES('transport:10 serviced_on',21);
CREATE TABLE touch (
	entry INTEGER NOT NULL, 
	record VARCHAR NOT NULL, 
	"before" VARCHAR, 
	"after" VARCHAR, 
	PRIMARY KEY (entry, record)
);
INSERT INTO "touch" VALUES(1,'serial','{"id":"serial","last":0} e441b374','{"id":"serial","last":1} fd5a8235');
INSERT INTO "touch" VALUES(1,'person:1',NULL,'{"id":"person:1","name":"Mara","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":4,"dex":4,"con":4,"int_":2,"per":3,"wil":3,"luck":2,"grown":0,"hp":29,"extra_hp":0,"occupation":"firefighter","hobbies":["climbing","boxing","cooking"],"genetic":"tall","modifiers":[{"name":"long reach","hidden":false,"to":"climbing","amount":1,"otherwise":0,"on":true},{"name":"hard to hide","hidden":false,"to":"hiding","amount":-1,"otherwise":0,"on":true}],"weapon":"unarmed","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":0,"relieved_at":null,"part":"0","pace":100},"water":{"since":0,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 90404def');
INSERT INTO "touch" VALUES(1,'last','{"id":"last","result":{}} a6c020fa','{"id":"last","result":{"name":"Mara","points":0}} 7def01e2');
INSERT INTO "touch" VALUES(2,'serial','{"id":"serial","last":1} fd5a8235','{"id":"serial","last":2} d677d1f6');
INSERT INTO "touch" VALUES(2,'person:2',NULL,'{"id":"person:2","name":"Ben","hidden":false,"foe":false,"count":1,"letter":"b","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":3,"dex":3,"con":3,"int_":4,"per":3,"wil":3,"luck":3,"grown":0,"hp":28,"extra_hp":0,"occupation":"mechanic","hobbies":["radio","cycling","chess"],"genetic":"insomnia","modifiers":[{"name":"short nights","hidden":false,"to":"full-rest","amount":-2,"otherwise":0,"on":true},{"name":"light sleep","hidden":false,"to":"recovery","amount":1,"otherwise":0,"on":true}],"weapon":"unarmed","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":0,"relieved_at":null,"part":"0","pace":100},"water":{"since":0,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 2b339f72');
INSERT INTO "touch" VALUES(2,'last','{"id":"last","result":{"name":"Mara","points":0}} 7def01e2','{"id":"last","result":{"name":"Ben","points":0}} 53437717');
INSERT INTO "touch" VALUES(3,'serial','{"id":"serial","last":2} d677d1f6','{"id":"serial","last":3} cf6ce0b7');
INSERT INTO "touch" VALUES(3,'person:3',NULL,'{"id":"person:3","name":"Ida","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":1,"dex":3,"con":2,"int_":6,"per":3,"wil":5,"luck":2,"grown":0,"hp":27,"extra_hp":0,"occupation":"doctor","hobbies":["gardening","sewing","swimming"],"genetic":"needs glasses","modifiers":[{"name":"glasses","hidden":false,"to":"per","amount":1,"otherwise":-1,"on":true}],"weapon":"unarmed","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":0,"relieved_at":null,"part":"0","pace":100},"water":{"since":0,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 10859216');
INSERT INTO "touch" VALUES(3,'last','{"id":"last","result":{"name":"Ben","points":0}} 53437717','{"id":"last","result":{"name":"Ida","points":0}} 1c293101');
INSERT INTO "touch" VALUES(4,'serial','{"id":"serial","last":3} cf6ce0b7','{"id":"serial","last":4} 802d7670');
INSERT INTO "touch" VALUES(4,'person:4',NULL,'{"id":"person:4","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":3,"dex":5,"con":3,"int_":2,"per":5,"wil":2,"luck":2,"grown":0,"hp":28,"extra_hp":0,"occupation":"farmer","hobbies":["hunting","fishing","camping"],"genetic":"keen nose","modifiers":[{"name":"smells it first","hidden":false,"to":"tracking","amount":1,"otherwise":0,"on":true},{"name":"queasy","hidden":false,"to":"gore","amount":-1,"otherwise":0,"on":true}],"weapon":"unarmed","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":0,"relieved_at":null,"part":"0","pace":100},"water":{"since":0,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 8c38f943');
INSERT INTO "touch" VALUES(4,'last','{"id":"last","result":{"name":"Ida","points":0}} 1c293101','{"id":"last","result":{"name":"Tomás","points":0}} e4186e7d');
INSERT INTO "touch" VALUES(5,'serial','{"id":"serial","last":4} 802d7670','{"id":"serial","last":5} 99364731');
INSERT INTO "touch" VALUES(5,'person:5',NULL,'{"id":"person:5","name":"Joy","hidden":false,"foe":false,"count":1,"letter":"j","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":2,"dex":4,"con":3,"int_":3,"per":3,"wil":3,"luck":4,"grown":0,"hp":28,"extra_hp":0,"occupation":"teacher","hobbies":["archery","running","lockpicking"],"genetic":"dyslexia","modifiers":[{"name":"slow reader","hidden":false,"to":"reading","amount":-2,"otherwise":0,"on":true},{"name":"thinks in shapes","hidden":false,"to":"navigation","amount":1,"otherwise":0,"on":true}],"weapon":"unarmed","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":0,"relieved_at":null,"part":"0","pace":100},"water":{"since":0,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} b1759853');
INSERT INTO "touch" VALUES(5,'last','{"id":"last","result":{"name":"Tomás","points":0}} e4186e7d','{"id":"last","result":{"name":"Joy","points":0}} 9e8312f0');
INSERT INTO "touch" VALUES(6,'person:1','{"id":"person:1","name":"Mara","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":4,"dex":4,"con":4,"int_":2,"per":3,"wil":3,"luck":2,"grown":0,"hp":29,"extra_hp":0,"occupation":"firefighter","hobbies":["climbing","boxing","cooking"],"genetic":"tall","modifiers":[{"name":"long reach","hidden":false,"to":"climbing","amount":1,"otherwise":0,"on":true},{"name":"hard to hide","hidden":false,"to":"hiding","amount":-1,"otherwise":0,"on":true}],"weapon":"unarmed","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":0,"relieved_at":null,"part":"0","pace":100},"water":{"since":0,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 90404def','{"id":"person:1","name":"Mara","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":4,"dex":4,"con":4,"int_":2,"per":3,"wil":3,"luck":2,"grown":0,"hp":29,"extra_hp":0,"occupation":"firefighter","hobbies":["climbing","boxing","cooking"],"genetic":"tall","modifiers":[{"name":"long reach","hidden":false,"to":"climbing","amount":1,"otherwise":0,"on":true},{"name":"hard to hide","hidden":false,"to":"hiding","amount":-1,"otherwise":0,"on":true}],"weapon":"metal-pipe","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":0,"relieved_at":null,"part":"0","pace":100},"water":{"since":0,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} f45cf3c2');
INSERT INTO "touch" VALUES(7,'person:2','{"id":"person:2","name":"Ben","hidden":false,"foe":false,"count":1,"letter":"b","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":3,"dex":3,"con":3,"int_":4,"per":3,"wil":3,"luck":3,"grown":0,"hp":28,"extra_hp":0,"occupation":"mechanic","hobbies":["radio","cycling","chess"],"genetic":"insomnia","modifiers":[{"name":"short nights","hidden":false,"to":"full-rest","amount":-2,"otherwise":0,"on":true},{"name":"light sleep","hidden":false,"to":"recovery","amount":1,"otherwise":0,"on":true}],"weapon":"unarmed","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":0,"relieved_at":null,"part":"0","pace":100},"water":{"since":0,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 2b339f72','{"id":"person:2","name":"Ben","hidden":false,"foe":false,"count":1,"letter":"b","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":3,"dex":3,"con":3,"int_":4,"per":3,"wil":3,"luck":3,"grown":0,"hp":28,"extra_hp":0,"occupation":"mechanic","hobbies":["radio","cycling","chess"],"genetic":"insomnia","modifiers":[{"name":"short nights","hidden":false,"to":"full-rest","amount":-2,"otherwise":0,"on":true},{"name":"light sleep","hidden":false,"to":"recovery","amount":1,"otherwise":0,"on":true}],"weapon":"crowbar","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":0,"relieved_at":null,"part":"0","pace":100},"water":{"since":0,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} c54cb0eb');
INSERT INTO "touch" VALUES(8,'person:3','{"id":"person:3","name":"Ida","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":1,"dex":3,"con":2,"int_":6,"per":3,"wil":5,"luck":2,"grown":0,"hp":27,"extra_hp":0,"occupation":"doctor","hobbies":["gardening","sewing","swimming"],"genetic":"needs glasses","modifiers":[{"name":"glasses","hidden":false,"to":"per","amount":1,"otherwise":-1,"on":true}],"weapon":"unarmed","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":0,"relieved_at":null,"part":"0","pace":100},"water":{"since":0,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 10859216','{"id":"person:3","name":"Ida","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":1,"dex":3,"con":2,"int_":6,"per":3,"wil":5,"luck":2,"grown":0,"hp":27,"extra_hp":0,"occupation":"doctor","hobbies":["gardening","sewing","swimming"],"genetic":"needs glasses","modifiers":[{"name":"glasses","hidden":false,"to":"per","amount":1,"otherwise":-1,"on":true}],"weapon":"pistol","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":0,"relieved_at":null,"part":"0","pace":100},"water":{"since":0,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} ddc623b6');
INSERT INTO "touch" VALUES(9,'person:4','{"id":"person:4","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":3,"dex":5,"con":3,"int_":2,"per":5,"wil":2,"luck":2,"grown":0,"hp":28,"extra_hp":0,"occupation":"farmer","hobbies":["hunting","fishing","camping"],"genetic":"keen nose","modifiers":[{"name":"smells it first","hidden":false,"to":"tracking","amount":1,"otherwise":0,"on":true},{"name":"queasy","hidden":false,"to":"gore","amount":-1,"otherwise":0,"on":true}],"weapon":"unarmed","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":0,"relieved_at":null,"part":"0","pace":100},"water":{"since":0,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 8c38f943','{"id":"person:4","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":3,"dex":5,"con":3,"int_":2,"per":5,"wil":2,"luck":2,"grown":0,"hp":28,"extra_hp":0,"occupation":"farmer","hobbies":["hunting","fishing","camping"],"genetic":"keen nose","modifiers":[{"name":"smells it first","hidden":false,"to":"tracking","amount":1,"otherwise":0,"on":true},{"name":"queasy","hidden":false,"to":"gore","amount":-1,"otherwise":0,"on":true}],"weapon":"rifle","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":0,"relieved_at":null,"part":"0","pace":100},"water":{"since":0,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 7bf4a082');
INSERT INTO "touch" VALUES(10,'person:5','{"id":"person:5","name":"Joy","hidden":false,"foe":false,"count":1,"letter":"j","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":2,"dex":4,"con":3,"int_":3,"per":3,"wil":3,"luck":4,"grown":0,"hp":28,"extra_hp":0,"occupation":"teacher","hobbies":["archery","running","lockpicking"],"genetic":"dyslexia","modifiers":[{"name":"slow reader","hidden":false,"to":"reading","amount":-2,"otherwise":0,"on":true},{"name":"thinks in shapes","hidden":false,"to":"navigation","amount":1,"otherwise":0,"on":true}],"weapon":"unarmed","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":0,"relieved_at":null,"part":"0","pace":100},"water":{"since":0,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} b1759853','{"id":"person:5","name":"Joy","hidden":false,"foe":false,"count":1,"letter":"j","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":2,"dex":4,"con":3,"int_":3,"per":3,"wil":3,"luck":4,"grown":0,"hp":28,"extra_hp":0,"occupation":"teacher","hobbies":["archery","running","lockpicking"],"genetic":"dyslexia","modifiers":[{"name":"slow reader","hidden":false,"to":"reading","amount":-2,"otherwise":0,"on":true},{"name":"thinks in shapes","hidden":false,"to":"navigation","amount":1,"otherwise":0,"on":true}],"weapon":"bow","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":0,"relieved_at":null,"part":"0","pace":100},"water":{"since":0,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} fa3bf2e2');
INSERT INTO "touch" VALUES(11,'serial','{"id":"serial","last":5} 99364731','{"id":"serial","last":6} b21b14f2');
INSERT INTO "touch" VALUES(11,'item:6',NULL,'{"id":"item:6","name":"food","count":"28","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 17ac9a15');
INSERT INTO "touch" VALUES(12,'serial','{"id":"serial","last":6} b21b14f2','{"id":"serial","last":7} ab0025b3');
INSERT INTO "touch" VALUES(12,'item:7',NULL,'{"id":"item:7","name":"water","count":"26","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 81038c0b');
INSERT INTO "touch" VALUES(13,'serial','{"id":"serial","last":7} ab0025b3','{"id":"serial","last":8} 2c98397c');
INSERT INTO "touch" VALUES(13,'item:8',NULL,'{"id":"item:8","name":"bandages","count":"4","holder":"person:3","durability":[],"spoils_on":[],"ammunition":false} 1dfd7fef');
INSERT INTO "touch" VALUES(14,'serial','{"id":"serial","last":8} 2c98397c','{"id":"serial","last":9} 3583083d');
INSERT INTO "touch" VALUES(14,'item:9',NULL,'{"id":"item:9","name":"scrap wood","count":"6","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 26de5475');
INSERT INTO "touch" VALUES(15,'person:4','{"id":"person:4","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":3,"dex":5,"con":3,"int_":2,"per":5,"wil":2,"luck":2,"grown":0,"hp":28,"extra_hp":0,"occupation":"farmer","hobbies":["hunting","fishing","camping"],"genetic":"keen nose","modifiers":[{"name":"smells it first","hidden":false,"to":"tracking","amount":1,"otherwise":0,"on":true},{"name":"queasy","hidden":false,"to":"gore","amount":-1,"otherwise":0,"on":true}],"weapon":"rifle","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":0,"relieved_at":null,"part":"0","pace":100},"water":{"since":0,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 7bf4a082','{"id":"person:4","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":3,"dex":5,"con":3,"int_":2,"per":5,"wil":2,"luck":2,"grown":0,"hp":28,"extra_hp":0,"occupation":"farmer","hobbies":["hunting","fishing","camping"],"genetic":"keen nose","modifiers":[{"name":"smells it first","hidden":false,"to":"tracking","amount":1,"otherwise":0,"on":true},{"name":"queasy","hidden":false,"to":"gore","amount":-1,"otherwise":0,"on":true},{"name":"rain cape","hidden":false,"to":"rain","amount":1,"otherwise":0,"on":true}],"weapon":"rifle","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":0,"relieved_at":null,"part":"0","pace":100},"water":{"since":0,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} cda34fb0');
INSERT INTO "touch" VALUES(16,'serial','{"id":"serial","last":9} 3583083d','{"id":"serial","last":10} ef2f4de5');
INSERT INTO "touch" VALUES(16,'transport:10',NULL,'{"id":"transport:10","name":"Van","hidden":false,"power":"gas","fuel":"3","mileage":"18","trade":"mechanic","simple":false,"serviced_on":0,"notes":""} 600c7dd9');
INSERT INTO "touch" VALUES(17,'person:2','{"id":"person:2","name":"Ben","hidden":false,"foe":false,"count":1,"letter":"b","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":3,"dex":3,"con":3,"int_":4,"per":3,"wil":3,"luck":3,"grown":0,"hp":28,"extra_hp":0,"occupation":"mechanic","hobbies":["radio","cycling","chess"],"genetic":"insomnia","modifiers":[{"name":"short nights","hidden":false,"to":"full-rest","amount":-2,"otherwise":0,"on":true},{"name":"light sleep","hidden":false,"to":"recovery","amount":1,"otherwise":0,"on":true}],"weapon":"crowbar","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":0,"relieved_at":null,"part":"0","pace":100},"water":{"since":0,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} c54cb0eb','{"id":"person:2","name":"Ben","hidden":false,"foe":false,"count":1,"letter":"b","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[{"name":"Ida","kind":"friend","note":"she set his arm on the first night","state":"held"}],"memories":0,"hope":0,"notes":"","str_":3,"dex":3,"con":3,"int_":4,"per":3,"wil":3,"luck":3,"grown":0,"hp":28,"extra_hp":0,"occupation":"mechanic","hobbies":["radio","cycling","chess"],"genetic":"insomnia","modifiers":[{"name":"short nights","hidden":false,"to":"full-rest","amount":-2,"otherwise":0,"on":true},{"name":"light sleep","hidden":false,"to":"recovery","amount":1,"otherwise":0,"on":true}],"weapon":"crowbar","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":0,"relieved_at":null,"part":"0","pace":100},"water":{"since":0,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} bcf3fc69');
INSERT INTO "touch" VALUES(18,'serial','{"id":"serial","last":10} ef2f4de5','{"id":"serial","last":11} f6347ca4');
INSERT INTO "touch" VALUES(18,'group:11',NULL,'{"id":"group:11","name":"Ferrymen","hidden":false,"trust":"neutral","good":0,"bad":0,"notes":""} 810ae517');
INSERT INTO "touch" VALUES(19,'serial','{"id":"serial","last":11} f6347ca4','{"id":"serial","last":12} dd192f67');
INSERT INTO "touch" VALUES(19,'project:12',NULL,'{"id":"project:12","name":"Barricade","hidden":false,"need":3,"progress":0,"kind":"","trait":"","materials":{"scrap-wood":"2"},"span":86400,"ready_at":0,"last_test":"","notes":""} df3fbc29');
INSERT INTO "touch" VALUES(19,'item:9','{"id":"item:9","name":"scrap wood","count":"6","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 26de5475','{"id":"item:9","name":"scrap wood","count":"4","holder":null,"durability":[],"spoils_on":[],"ammunition":false} e72c9a84');
INSERT INTO "touch" VALUES(20,'person:5','{"id":"person:5","name":"Joy","hidden":false,"foe":false,"count":1,"letter":"j","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":2,"dex":4,"con":3,"int_":3,"per":3,"wil":3,"luck":4,"grown":0,"hp":28,"extra_hp":0,"occupation":"teacher","hobbies":["archery","running","lockpicking"],"genetic":"dyslexia","modifiers":[{"name":"slow reader","hidden":false,"to":"reading","amount":-2,"otherwise":0,"on":true},{"name":"thinks in shapes","hidden":false,"to":"navigation","amount":1,"otherwise":0,"on":true}],"weapon":"bow","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":0,"relieved_at":null,"part":"0","pace":100},"water":{"since":0,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} fa3bf2e2','{"id":"person:5","name":"Joy","hidden":false,"foe":false,"count":1,"letter":"j","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":2,"dex":4,"con":3,"int_":3,"per":3,"wil":3,"luck":4,"grown":0,"hp":28,"extra_hp":0,"occupation":"teacher","hobbies":["archery","running","lockpicking"],"genetic":"dyslexia","modifiers":[{"name":"slow reader","hidden":false,"to":"reading","amount":-2,"otherwise":0,"on":true},{"name":"thinks in shapes","hidden":false,"to":"navigation","amount":1,"otherwise":0,"on":true}],"weapon":"bow","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":0,"relieved_at":null,"part":"0","pace":100},"water":{"since":0,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[{"name":"Strength","hidden":false,"months":9,"done_at":23328000,"paused_at":null}],"errands":[]} b32d12e6');
INSERT INTO "touch" VALUES(20,'last','{"id":"last","result":{"name":"Joy","points":0}} 9e8312f0','{"id":"last","result":{"months":9}} ca610198');
INSERT INTO "touch" VALUES(21,'transport:10','{"id":"transport:10","name":"Van","hidden":false,"power":"gas","fuel":"3","mileage":"18","trade":"mechanic","simple":false,"serviced_on":0,"notes":""} 600c7dd9','{"id":"transport:10","name":"Van","hidden":false,"power":"gas","fuel":"3","mileage":"18","trade":"mechanic","simple":false,"serviced_on":1,"notes":"the fan belt will not last"} 14397ef0');
INSERT INTO "touch" VALUES(22,'clock','{"id":"clock","now":0,"calendar_shift":0,"dawn_at":86400} f9451e22','{"id":"clock","now":14400,"calendar_shift":0,"dawn_at":86400} b30e712c');
INSERT INTO "touch" VALUES(23,'last','{"id":"last","result":{"months":9}} ca610198','{"id":"last","result":{"edge":"none","outcome":"success","roll":3,"target":4,"dice":[3],"progress":1}} 6df46372');
INSERT INTO "touch" VALUES(23,'project:12','{"id":"project:12","name":"Barricade","hidden":false,"need":3,"progress":0,"kind":"","trait":"","materials":{"scrap-wood":"2"},"span":86400,"ready_at":0,"last_test":"","notes":""} df3fbc29','{"id":"project:12","name":"Barricade","hidden":false,"need":3,"progress":1,"kind":"","trait":"","materials":{"scrap-wood":"2"},"span":86400,"ready_at":86400,"last_test":"Day 1: Mara, success","notes":""} 5dcf641a');
INSERT INTO "touch" VALUES(24,'person:1','{"id":"person:1","name":"Mara","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":4,"dex":4,"con":4,"int_":2,"per":3,"wil":3,"luck":2,"grown":0,"hp":29,"extra_hp":0,"occupation":"firefighter","hobbies":["climbing","boxing","cooking"],"genetic":"tall","modifiers":[{"name":"long reach","hidden":false,"to":"climbing","amount":1,"otherwise":0,"on":true},{"name":"hard to hide","hidden":false,"to":"hiding","amount":-1,"otherwise":0,"on":true}],"weapon":"metal-pipe","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":0,"relieved_at":null,"part":"0","pace":100},"water":{"since":0,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} f45cf3c2','{"id":"person:1","name":"Mara","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":4,"dex":4,"con":4,"int_":2,"per":3,"wil":3,"luck":2,"grown":0,"hp":29,"extra_hp":0,"occupation":"firefighter","hobbies":["climbing","boxing","cooking"],"genetic":"tall","modifiers":[{"name":"long reach","hidden":false,"to":"climbing","amount":1,"otherwise":0,"on":true},{"name":"hard to hide","hidden":false,"to":"hiding","amount":-1,"otherwise":0,"on":true}],"weapon":"metal-pipe","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":2,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":0,"relieved_at":null,"part":"0","pace":100},"water":{"since":0,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} d8499270');
INSERT INTO "touch" VALUES(24,'person:2','{"id":"person:2","name":"Ben","hidden":false,"foe":false,"count":1,"letter":"b","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[{"name":"Ida","kind":"friend","note":"she set his arm on the first night","state":"held"}],"memories":0,"hope":0,"notes":"","str_":3,"dex":3,"con":3,"int_":4,"per":3,"wil":3,"luck":3,"grown":0,"hp":28,"extra_hp":0,"occupation":"mechanic","hobbies":["radio","cycling","chess"],"genetic":"insomnia","modifiers":[{"name":"short nights","hidden":false,"to":"full-rest","amount":-2,"otherwise":0,"on":true},{"name":"light sleep","hidden":false,"to":"recovery","amount":1,"otherwise":0,"on":true}],"weapon":"crowbar","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":0,"relieved_at":null,"part":"0","pace":100},"water":{"since":0,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} bcf3fc69','{"id":"person:2","name":"Ben","hidden":false,"foe":false,"count":1,"letter":"b","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[{"name":"Ida","kind":"friend","note":"she set his arm on the first night","state":"held"}],"memories":0,"hope":0,"notes":"","str_":3,"dex":3,"con":3,"int_":4,"per":3,"wil":3,"luck":3,"grown":0,"hp":28,"extra_hp":0,"occupation":"mechanic","hobbies":["radio","cycling","chess"],"genetic":"insomnia","modifiers":[{"name":"short nights","hidden":false,"to":"full-rest","amount":-2,"otherwise":0,"on":true},{"name":"light sleep","hidden":false,"to":"recovery","amount":1,"otherwise":0,"on":true}],"weapon":"crowbar","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":2,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":0,"relieved_at":null,"part":"0","pace":100},"water":{"since":0,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 90e69ddb');
INSERT INTO "touch" VALUES(25,'person:2','{"id":"person:2","name":"Ben","hidden":false,"foe":false,"count":1,"letter":"b","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[{"name":"Ida","kind":"friend","note":"she set his arm on the first night","state":"held"}],"memories":0,"hope":0,"notes":"","str_":3,"dex":3,"con":3,"int_":4,"per":3,"wil":3,"luck":3,"grown":0,"hp":28,"extra_hp":0,"occupation":"mechanic","hobbies":["radio","cycling","chess"],"genetic":"insomnia","modifiers":[{"name":"short nights","hidden":false,"to":"full-rest","amount":-2,"otherwise":0,"on":true},{"name":"light sleep","hidden":false,"to":"recovery","amount":1,"otherwise":0,"on":true}],"weapon":"crowbar","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":2,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":0,"relieved_at":null,"part":"0","pace":100},"water":{"since":0,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 90e69ddb','{"id":"person:2","name":"Ben","hidden":false,"foe":false,"count":1,"letter":"b","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[{"name":"Ida","kind":"friend","note":"she set his arm on the first night","state":"held"}],"memories":0,"hope":0,"notes":"","str_":3,"dex":3,"con":3,"int_":4,"per":3,"wil":3,"luck":3,"grown":0,"hp":28,"extra_hp":0,"occupation":"mechanic","hobbies":["radio","cycling","chess"],"genetic":"insomnia","modifiers":[{"name":"short nights","hidden":false,"to":"full-rest","amount":-2,"otherwise":0,"on":true},{"name":"light sleep","hidden":false,"to":"recovery","amount":1,"otherwise":0,"on":true}],"weapon":"crowbar","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":2,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":0,"relieved_at":null,"part":"0","pace":100},"water":{"since":0,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[{"name":"fever","hidden":false,"rolls_at":100800,"mending":false,"con_lost":0}],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 24d75e9d');
INSERT INTO "touch" VALUES(26,'group:11','{"id":"group:11","name":"Ferrymen","hidden":false,"trust":"neutral","good":0,"bad":0,"notes":""} 810ae517','{"id":"group:11","name":"Ferrymen","hidden":false,"trust":"neutral","good":1,"bad":0,"notes":""} 1ed06689');
INSERT INTO "touch" VALUES(27,'clock','{"id":"clock","now":14400,"calendar_shift":0,"dawn_at":86400} b30e712c','{"id":"clock","now":54000,"calendar_shift":0,"dawn_at":86400} 44e717cf');
INSERT INTO "touch" VALUES(27,'item:7','{"id":"item:7","name":"water","count":"26","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 81038c0b','{"id":"item:7","name":"water","count":"16","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 2e45246d');
INSERT INTO "touch" VALUES(27,'person:1','{"id":"person:1","name":"Mara","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":4,"dex":4,"con":4,"int_":2,"per":3,"wil":3,"luck":2,"grown":0,"hp":29,"extra_hp":0,"occupation":"firefighter","hobbies":["climbing","boxing","cooking"],"genetic":"tall","modifiers":[{"name":"long reach","hidden":false,"to":"climbing","amount":1,"otherwise":0,"on":true},{"name":"hard to hide","hidden":false,"to":"hiding","amount":-1,"otherwise":0,"on":true}],"weapon":"metal-pipe","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":2,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":0,"relieved_at":null,"part":"0","pace":100},"water":{"since":0,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} d8499270','{"id":"person:1","name":"Mara","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":4,"dex":4,"con":4,"int_":2,"per":3,"wil":3,"luck":2,"grown":0,"hp":29,"extra_hp":0,"occupation":"firefighter","hobbies":["climbing","boxing","cooking"],"genetic":"tall","modifiers":[{"name":"long reach","hidden":false,"to":"climbing","amount":1,"otherwise":0,"on":true},{"name":"hard to hide","hidden":false,"to":"hiding","amount":-1,"otherwise":0,"on":true}],"weapon":"metal-pipe","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":2,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":28800,"relieved_at":null,"part":"0","pace":100},"water":{"since":43200,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 7c07a8b1');
INSERT INTO "touch" VALUES(27,'person:2','{"id":"person:2","name":"Ben","hidden":false,"foe":false,"count":1,"letter":"b","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[{"name":"Ida","kind":"friend","note":"she set his arm on the first night","state":"held"}],"memories":0,"hope":0,"notes":"","str_":3,"dex":3,"con":3,"int_":4,"per":3,"wil":3,"luck":3,"grown":0,"hp":28,"extra_hp":0,"occupation":"mechanic","hobbies":["radio","cycling","chess"],"genetic":"insomnia","modifiers":[{"name":"short nights","hidden":false,"to":"full-rest","amount":-2,"otherwise":0,"on":true},{"name":"light sleep","hidden":false,"to":"recovery","amount":1,"otherwise":0,"on":true}],"weapon":"crowbar","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":2,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":0,"relieved_at":null,"part":"0","pace":100},"water":{"since":0,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[{"name":"fever","hidden":false,"rolls_at":100800,"mending":false,"con_lost":0}],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 24d75e9d','{"id":"person:2","name":"Ben","hidden":false,"foe":false,"count":1,"letter":"b","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[{"name":"Ida","kind":"friend","note":"she set his arm on the first night","state":"held"}],"memories":0,"hope":0,"notes":"","str_":3,"dex":3,"con":3,"int_":4,"per":3,"wil":3,"luck":3,"grown":0,"hp":28,"extra_hp":0,"occupation":"mechanic","hobbies":["radio","cycling","chess"],"genetic":"insomnia","modifiers":[{"name":"short nights","hidden":false,"to":"full-rest","amount":-2,"otherwise":0,"on":true},{"name":"light sleep","hidden":false,"to":"recovery","amount":1,"otherwise":0,"on":true}],"weapon":"crowbar","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":2,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":28800,"relieved_at":null,"part":"0","pace":100},"water":{"since":43200,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[{"name":"fever","hidden":false,"rolls_at":100800,"mending":false,"con_lost":0}],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 942b1ef5');
INSERT INTO "touch" VALUES(27,'person:3','{"id":"person:3","name":"Ida","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":1,"dex":3,"con":2,"int_":6,"per":3,"wil":5,"luck":2,"grown":0,"hp":27,"extra_hp":0,"occupation":"doctor","hobbies":["gardening","sewing","swimming"],"genetic":"needs glasses","modifiers":[{"name":"glasses","hidden":false,"to":"per","amount":1,"otherwise":-1,"on":true}],"weapon":"pistol","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":0,"relieved_at":null,"part":"0","pace":100},"water":{"since":0,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} ddc623b6','{"id":"person:3","name":"Ida","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":1,"dex":3,"con":2,"int_":6,"per":3,"wil":5,"luck":2,"grown":0,"hp":27,"extra_hp":0,"occupation":"doctor","hobbies":["gardening","sewing","swimming"],"genetic":"needs glasses","modifiers":[{"name":"glasses","hidden":false,"to":"per","amount":1,"otherwise":-1,"on":true}],"weapon":"pistol","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":28800,"relieved_at":null,"part":"0","pace":100},"water":{"since":43200,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 61ca8b68');
INSERT INTO "touch" VALUES(27,'person:4','{"id":"person:4","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":3,"dex":5,"con":3,"int_":2,"per":5,"wil":2,"luck":2,"grown":0,"hp":28,"extra_hp":0,"occupation":"farmer","hobbies":["hunting","fishing","camping"],"genetic":"keen nose","modifiers":[{"name":"smells it first","hidden":false,"to":"tracking","amount":1,"otherwise":0,"on":true},{"name":"queasy","hidden":false,"to":"gore","amount":-1,"otherwise":0,"on":true},{"name":"rain cape","hidden":false,"to":"rain","amount":1,"otherwise":0,"on":true}],"weapon":"rifle","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":0,"relieved_at":null,"part":"0","pace":100},"water":{"since":0,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} cda34fb0','{"id":"person:4","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":3,"dex":5,"con":3,"int_":2,"per":5,"wil":2,"luck":2,"grown":0,"hp":28,"extra_hp":0,"occupation":"farmer","hobbies":["hunting","fishing","camping"],"genetic":"keen nose","modifiers":[{"name":"smells it first","hidden":false,"to":"tracking","amount":1,"otherwise":0,"on":true},{"name":"queasy","hidden":false,"to":"gore","amount":-1,"otherwise":0,"on":true},{"name":"rain cape","hidden":false,"to":"rain","amount":1,"otherwise":0,"on":true}],"weapon":"rifle","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":28800,"relieved_at":null,"part":"0","pace":100},"water":{"since":43200,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} d36aad15');
INSERT INTO "touch" VALUES(27,'person:5','{"id":"person:5","name":"Joy","hidden":false,"foe":false,"count":1,"letter":"j","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":2,"dex":4,"con":3,"int_":3,"per":3,"wil":3,"luck":4,"grown":0,"hp":28,"extra_hp":0,"occupation":"teacher","hobbies":["archery","running","lockpicking"],"genetic":"dyslexia","modifiers":[{"name":"slow reader","hidden":false,"to":"reading","amount":-2,"otherwise":0,"on":true},{"name":"thinks in shapes","hidden":false,"to":"navigation","amount":1,"otherwise":0,"on":true}],"weapon":"bow","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":0,"relieved_at":null,"part":"0","pace":100},"water":{"since":0,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[{"name":"Strength","hidden":false,"months":9,"done_at":23328000,"paused_at":null}],"errands":[]} b32d12e6','{"id":"person:5","name":"Joy","hidden":false,"foe":false,"count":1,"letter":"j","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":2,"dex":4,"con":3,"int_":3,"per":3,"wil":3,"luck":4,"grown":0,"hp":28,"extra_hp":0,"occupation":"teacher","hobbies":["archery","running","lockpicking"],"genetic":"dyslexia","modifiers":[{"name":"slow reader","hidden":false,"to":"reading","amount":-2,"otherwise":0,"on":true},{"name":"thinks in shapes","hidden":false,"to":"navigation","amount":1,"otherwise":0,"on":true}],"weapon":"bow","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":28800,"relieved_at":null,"part":"0","pace":100},"water":{"since":43200,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[{"name":"Strength","hidden":false,"months":9,"done_at":23328000,"paused_at":null}],"errands":[]} dcbc57a7');
INSERT INTO "touch" VALUES(27,'item:6','{"id":"item:6","name":"food","count":"28","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 17ac9a15','{"id":"item:6","name":"food","count":"23","holder":null,"durability":[],"spoils_on":[],"ammunition":false} ea3687fa');
INSERT INTO "touch" VALUES(28,'person:1','{"id":"person:1","name":"Mara","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":4,"dex":4,"con":4,"int_":2,"per":3,"wil":3,"luck":2,"grown":0,"hp":29,"extra_hp":0,"occupation":"firefighter","hobbies":["climbing","boxing","cooking"],"genetic":"tall","modifiers":[{"name":"long reach","hidden":false,"to":"climbing","amount":1,"otherwise":0,"on":true},{"name":"hard to hide","hidden":false,"to":"hiding","amount":-1,"otherwise":0,"on":true}],"weapon":"metal-pipe","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":2,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":28800,"relieved_at":null,"part":"0","pace":100},"water":{"since":43200,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 7c07a8b1','{"id":"person:1","name":"Mara","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":54000,"woke_at":86400,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":4,"dex":4,"con":4,"int_":2,"per":3,"wil":3,"luck":2,"grown":0,"hp":29,"extra_hp":0,"occupation":"firefighter","hobbies":["climbing","boxing","cooking"],"genetic":"tall","modifiers":[{"name":"long reach","hidden":false,"to":"climbing","amount":1,"otherwise":0,"on":true},{"name":"hard to hide","hidden":false,"to":"hiding","amount":-1,"otherwise":0,"on":true}],"weapon":"metal-pipe","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":86400,"relieved_at":null,"part":"0","pace":100},"water":{"since":86400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":86400,"rested_at":86400,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 33832af4');
INSERT INTO "touch" VALUES(28,'person:2','{"id":"person:2","name":"Ben","hidden":false,"foe":false,"count":1,"letter":"b","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[{"name":"Ida","kind":"friend","note":"she set his arm on the first night","state":"held"}],"memories":0,"hope":0,"notes":"","str_":3,"dex":3,"con":3,"int_":4,"per":3,"wil":3,"luck":3,"grown":0,"hp":28,"extra_hp":0,"occupation":"mechanic","hobbies":["radio","cycling","chess"],"genetic":"insomnia","modifiers":[{"name":"short nights","hidden":false,"to":"full-rest","amount":-2,"otherwise":0,"on":true},{"name":"light sleep","hidden":false,"to":"recovery","amount":1,"otherwise":0,"on":true}],"weapon":"crowbar","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":2,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":28800,"relieved_at":null,"part":"0","pace":100},"water":{"since":43200,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[{"name":"fever","hidden":false,"rolls_at":100800,"mending":false,"con_lost":0}],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 942b1ef5','{"id":"person:2","name":"Ben","hidden":false,"foe":false,"count":1,"letter":"b","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":54000,"woke_at":86400,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[{"name":"Ida","kind":"friend","note":"she set his arm on the first night","state":"held"}],"memories":0,"hope":0,"notes":"","str_":3,"dex":3,"con":3,"int_":4,"per":3,"wil":3,"luck":3,"grown":0,"hp":28,"extra_hp":0,"occupation":"mechanic","hobbies":["radio","cycling","chess"],"genetic":"insomnia","modifiers":[{"name":"short nights","hidden":false,"to":"full-rest","amount":-2,"otherwise":0,"on":true},{"name":"light sleep","hidden":false,"to":"recovery","amount":1,"otherwise":0,"on":true}],"weapon":"crowbar","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":1,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":86400,"relieved_at":null,"part":"0","pace":100},"water":{"since":86400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":86400,"rested_at":86400,"wounds":[],"fades_at":null,"illnesses":[{"name":"fever","hidden":false,"rolls_at":100800,"mending":false,"con_lost":0}],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} c710e812');
INSERT INTO "touch" VALUES(28,'person:3','{"id":"person:3","name":"Ida","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":1,"dex":3,"con":2,"int_":6,"per":3,"wil":5,"luck":2,"grown":0,"hp":27,"extra_hp":0,"occupation":"doctor","hobbies":["gardening","sewing","swimming"],"genetic":"needs glasses","modifiers":[{"name":"glasses","hidden":false,"to":"per","amount":1,"otherwise":-1,"on":true}],"weapon":"pistol","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":28800,"relieved_at":null,"part":"0","pace":100},"water":{"since":43200,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 61ca8b68','{"id":"person:3","name":"Ida","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":54000,"woke_at":86400,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":1,"dex":3,"con":2,"int_":6,"per":3,"wil":5,"luck":2,"grown":0,"hp":27,"extra_hp":0,"occupation":"doctor","hobbies":["gardening","sewing","swimming"],"genetic":"needs glasses","modifiers":[{"name":"glasses","hidden":false,"to":"per","amount":1,"otherwise":-1,"on":true}],"weapon":"pistol","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":86400,"relieved_at":null,"part":"0","pace":100},"water":{"since":86400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":86400,"rested_at":86400,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} f81e5bf5');
INSERT INTO "touch" VALUES(28,'person:4','{"id":"person:4","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":3,"dex":5,"con":3,"int_":2,"per":5,"wil":2,"luck":2,"grown":0,"hp":28,"extra_hp":0,"occupation":"farmer","hobbies":["hunting","fishing","camping"],"genetic":"keen nose","modifiers":[{"name":"smells it first","hidden":false,"to":"tracking","amount":1,"otherwise":0,"on":true},{"name":"queasy","hidden":false,"to":"gore","amount":-1,"otherwise":0,"on":true},{"name":"rain cape","hidden":false,"to":"rain","amount":1,"otherwise":0,"on":true}],"weapon":"rifle","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":28800,"relieved_at":null,"part":"0","pace":100},"water":{"since":43200,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} d36aad15','{"id":"person:4","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":54000,"woke_at":86400,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":3,"dex":5,"con":3,"int_":2,"per":5,"wil":2,"luck":2,"grown":0,"hp":28,"extra_hp":0,"occupation":"farmer","hobbies":["hunting","fishing","camping"],"genetic":"keen nose","modifiers":[{"name":"smells it first","hidden":false,"to":"tracking","amount":1,"otherwise":0,"on":true},{"name":"queasy","hidden":false,"to":"gore","amount":-1,"otherwise":0,"on":true},{"name":"rain cape","hidden":false,"to":"rain","amount":1,"otherwise":0,"on":true}],"weapon":"rifle","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":86400,"relieved_at":null,"part":"0","pace":100},"water":{"since":86400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":86400,"rested_at":86400,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 15687a3d');
INSERT INTO "touch" VALUES(28,'person:5','{"id":"person:5","name":"Joy","hidden":false,"foe":false,"count":1,"letter":"j","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":2,"dex":4,"con":3,"int_":3,"per":3,"wil":3,"luck":4,"grown":0,"hp":28,"extra_hp":0,"occupation":"teacher","hobbies":["archery","running","lockpicking"],"genetic":"dyslexia","modifiers":[{"name":"slow reader","hidden":false,"to":"reading","amount":-2,"otherwise":0,"on":true},{"name":"thinks in shapes","hidden":false,"to":"navigation","amount":1,"otherwise":0,"on":true}],"weapon":"bow","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":28800,"relieved_at":null,"part":"0","pace":100},"water":{"since":43200,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[{"name":"Strength","hidden":false,"months":9,"done_at":23328000,"paused_at":null}],"errands":[]} dcbc57a7','{"id":"person:5","name":"Joy","hidden":false,"foe":false,"count":1,"letter":"j","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":54000,"woke_at":86400,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":2,"dex":4,"con":3,"int_":3,"per":3,"wil":3,"luck":4,"grown":0,"hp":28,"extra_hp":0,"occupation":"teacher","hobbies":["archery","running","lockpicking"],"genetic":"dyslexia","modifiers":[{"name":"slow reader","hidden":false,"to":"reading","amount":-2,"otherwise":0,"on":true},{"name":"thinks in shapes","hidden":false,"to":"navigation","amount":1,"otherwise":0,"on":true}],"weapon":"bow","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":86400,"relieved_at":null,"part":"0","pace":100},"water":{"since":86400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":86400,"rested_at":86400,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[{"name":"Strength","hidden":false,"months":9,"done_at":23328000,"paused_at":null}],"errands":[]} d6d34fac');
INSERT INTO "touch" VALUES(28,'clock','{"id":"clock","now":54000,"calendar_shift":0,"dawn_at":86400} 44e717cf','{"id":"clock","now":86400,"calendar_shift":0,"dawn_at":172800} 3cc66db5');
INSERT INTO "touch" VALUES(28,'item:6','{"id":"item:6","name":"food","count":"23","holder":null,"durability":[],"spoils_on":[],"ammunition":false} ea3687fa','{"id":"item:6","name":"food","count":"13","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 45702f9c');
INSERT INTO "touch" VALUES(28,'item:7','{"id":"item:7","name":"water","count":"16","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 2e45246d','{"id":"item:7","name":"water","count":"6","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 05f26f55');
INSERT INTO "touch" VALUES(28,'serial','{"id":"serial","last":12} dd192f67','{"id":"serial","last":13} c4021e26');
INSERT INTO "touch" VALUES(28,'day-end:13',NULL,'{"id":"day-end:13","day":1,"noise":0,"scent":0,"security":15} 2a27ed57');
INSERT INTO "touch" VALUES(28,'meters','{"id":"meters","made":{},"since_siege":null,"heard":[],"scent_adjustment":0,"yesterday":[]} 703fd6b1','{"id":"meters","made":{},"since_siege":null,"heard":[],"scent_adjustment":0,"yesterday":[[0,0]]} 897b6ef0');
INSERT INTO "touch" VALUES(29,'clock','{"id":"clock","now":86400,"calendar_shift":0,"dawn_at":172800} 3cc66db5','{"id":"clock","now":97200,"calendar_shift":0,"dawn_at":172800} 209118ea');
INSERT INTO "touch" VALUES(30,'person:1','{"id":"person:1","name":"Mara","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":54000,"woke_at":86400,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":4,"dex":4,"con":4,"int_":2,"per":3,"wil":3,"luck":2,"grown":0,"hp":29,"extra_hp":0,"occupation":"firefighter","hobbies":["climbing","boxing","cooking"],"genetic":"tall","modifiers":[{"name":"long reach","hidden":false,"to":"climbing","amount":1,"otherwise":0,"on":true},{"name":"hard to hide","hidden":false,"to":"hiding","amount":-1,"otherwise":0,"on":true}],"weapon":"metal-pipe","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":86400,"relieved_at":null,"part":"0","pace":100},"water":{"since":86400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":86400,"rested_at":86400,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 33832af4','{"id":"person:1","name":"Mara","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":54000,"woke_at":86400,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":4,"dex":4,"con":4,"int_":2,"per":3,"wil":3,"luck":2,"grown":0,"hp":29,"extra_hp":0,"occupation":"firefighter","hobbies":["climbing","boxing","cooking"],"genetic":"tall","modifiers":[{"name":"long reach","hidden":false,"to":"climbing","amount":1,"otherwise":0,"on":true},{"name":"hard to hide","hidden":false,"to":"hiding","amount":-1,"otherwise":0,"on":true}],"weapon":"metal-pipe","load":"60","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":86400,"relieved_at":null,"part":"0","pace":100},"water":{"since":86400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":86400,"rested_at":86400,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} e7d608c1');
INSERT INTO "touch" VALUES(31,'transport:10','{"id":"transport:10","name":"Van","hidden":false,"power":"gas","fuel":"3","mileage":"18","trade":"mechanic","simple":false,"serviced_on":1,"notes":"the fan belt will not last"} 14397ef0','{"id":"transport:10","name":"Van","hidden":false,"power":"gas","fuel":"7/3","mileage":"18","trade":"mechanic","simple":false,"serviced_on":1,"notes":"the fan belt will not last"} 8813951a');
INSERT INTO "touch" VALUES(32,'serial','{"id":"serial","last":13} c4021e26','{"id":"serial","last":14} 8b4388e1');
INSERT INTO "touch" VALUES(32,'segments:14',NULL,'{"id":"segments:14","name":"The Ferrymen cast off","hidden":false,"size":4,"filled":0} 19b5485f');
INSERT INTO "touch" VALUES(33,'segments:14','{"id":"segments:14","name":"The Ferrymen cast off","hidden":false,"size":4,"filled":0} 19b5485f','{"id":"segments:14","name":"The Ferrymen cast off","hidden":false,"size":4,"filled":1} 00ae791e');
INSERT INTO "touch" VALUES(34,'clock','{"id":"clock","now":97200,"calendar_shift":0,"dawn_at":172800} 209118ea','{"id":"clock","now":104400,"calendar_shift":0,"dawn_at":172800} 0cc65717');
INSERT INTO "touch" VALUES(34,'person:2','{"id":"person:2","name":"Ben","hidden":false,"foe":false,"count":1,"letter":"b","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":54000,"woke_at":86400,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[{"name":"Ida","kind":"friend","note":"she set his arm on the first night","state":"held"}],"memories":0,"hope":0,"notes":"","str_":3,"dex":3,"con":3,"int_":4,"per":3,"wil":3,"luck":3,"grown":0,"hp":28,"extra_hp":0,"occupation":"mechanic","hobbies":["radio","cycling","chess"],"genetic":"insomnia","modifiers":[{"name":"short nights","hidden":false,"to":"full-rest","amount":-2,"otherwise":0,"on":true},{"name":"light sleep","hidden":false,"to":"recovery","amount":1,"otherwise":0,"on":true}],"weapon":"crowbar","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":1,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":86400,"relieved_at":null,"part":"0","pace":100},"water":{"since":86400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":86400,"rested_at":86400,"wounds":[],"fades_at":null,"illnesses":[{"name":"fever","hidden":false,"rolls_at":100800,"mending":false,"con_lost":0}],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} c710e812','{"id":"person:2","name":"Ben","hidden":false,"foe":false,"count":1,"letter":"b","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":54000,"woke_at":86400,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[{"name":"Ida","kind":"friend","note":"she set his arm on the first night","state":"held"}],"memories":0,"hope":0,"notes":"","str_":3,"dex":3,"con":3,"int_":4,"per":3,"wil":3,"luck":3,"grown":0,"hp":28,"extra_hp":0,"occupation":"mechanic","hobbies":["radio","cycling","chess"],"genetic":"insomnia","modifiers":[{"name":"short nights","hidden":false,"to":"full-rest","amount":-2,"otherwise":0,"on":true},{"name":"light sleep","hidden":false,"to":"recovery","amount":1,"otherwise":0,"on":true}],"weapon":"crowbar","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":1,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":86400,"relieved_at":null,"part":"0","pace":100},"water":{"since":86400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":86400,"rested_at":86400,"wounds":[],"fades_at":null,"illnesses":[{"name":"fever","hidden":false,"rolls_at":187200,"mending":false,"con_lost":1}],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 64ea6cfe');
INSERT INTO "touch" VALUES(35,'serial','{"id":"serial","last":14} 8b4388e1','{"id":"serial","last":17} a06edb22');
INSERT INTO "touch" VALUES(35,'person:15',NULL,'{"id":"person:15","name":"Walker 1","hidden":false,"foe":true,"count":1,"letter":"","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":3,"dex":1,"con":1,"int_":1,"per":2,"wil":1,"luck":1,"grown":0,"hp":26,"extra_hp":0,"occupation":"","hobbies":[],"genetic":"","modifiers":[],"weapon":"unarmed","load":"0","zombie":true,"template":"walker","stride":1,"seated_dex":0,"fate":0,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":104400,"relieved_at":null,"part":"0","pace":100},"water":{"since":104400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 75f1be57');
INSERT INTO "touch" VALUES(35,'person:16',NULL,'{"id":"person:16","name":"Walker 2","hidden":false,"foe":true,"count":1,"letter":"","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":3,"dex":1,"con":1,"int_":1,"per":2,"wil":1,"luck":1,"grown":0,"hp":26,"extra_hp":0,"occupation":"","hobbies":[],"genetic":"","modifiers":[],"weapon":"unarmed","load":"0","zombie":true,"template":"walker","stride":1,"seated_dex":0,"fate":0,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":104400,"relieved_at":null,"part":"0","pace":100},"water":{"since":104400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 87ca80d3');
INSERT INTO "touch" VALUES(35,'person:17',NULL,'{"id":"person:17","name":"Walker 3","hidden":false,"foe":true,"count":1,"letter":"","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":3,"dex":1,"con":1,"int_":1,"per":2,"wil":1,"luck":1,"grown":0,"hp":26,"extra_hp":0,"occupation":"","hobbies":[],"genetic":"","modifiers":[],"weapon":"unarmed","load":"0","zombie":true,"template":"walker","stride":1,"seated_dex":0,"fate":0,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":104400,"relieved_at":null,"part":"0","pace":100},"water":{"since":104400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 60f36890');
INSERT INTO "touch" VALUES(36,'serial','{"id":"serial","last":17} a06edb22','{"id":"serial","last":18} 27f6c7ed');
INSERT INTO "touch" VALUES(36,'person:18',NULL,'{"id":"person:18","name":"Runner","hidden":false,"foe":true,"count":1,"letter":"","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":2,"dex":6,"con":1,"int_":1,"per":3,"wil":1,"luck":1,"grown":0,"hp":26,"extra_hp":0,"occupation":"","hobbies":[],"genetic":"","modifiers":[],"weapon":"unarmed","load":"0","zombie":true,"template":"runner","stride":1,"seated_dex":0,"fate":0,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":104400,"relieved_at":null,"part":"0","pace":100},"water":{"since":104400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 6a5d3248');
INSERT INTO "touch" VALUES(37,'last','{"id":"last","result":{"edge":"none","outcome":"success","roll":3,"target":4,"dice":[3],"progress":1}} 6df46372','{"id":"last","result":{"edge":"none","outcome":"failure","roll":3,"target":2,"dice":[3],"margin":2,"hours":48}} cb482870');
INSERT INTO "touch" VALUES(37,'person:4','{"id":"person:4","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":54000,"woke_at":86400,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":3,"dex":5,"con":3,"int_":2,"per":5,"wil":2,"luck":2,"grown":0,"hp":28,"extra_hp":0,"occupation":"farmer","hobbies":["hunting","fishing","camping"],"genetic":"keen nose","modifiers":[{"name":"smells it first","hidden":false,"to":"tracking","amount":1,"otherwise":0,"on":true},{"name":"queasy","hidden":false,"to":"gore","amount":-1,"otherwise":0,"on":true},{"name":"rain cape","hidden":false,"to":"rain","amount":1,"otherwise":0,"on":true}],"weapon":"rifle","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":86400,"relieved_at":null,"part":"0","pace":100},"water":{"since":86400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":86400,"rested_at":86400,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 15687a3d','{"id":"person:4","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":54000,"woke_at":86400,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":3,"dex":5,"con":3,"int_":2,"per":5,"wil":2,"luck":2,"grown":0,"hp":28,"extra_hp":0,"occupation":"farmer","hobbies":["hunting","fishing","camping"],"genetic":"keen nose","modifiers":[{"name":"smells it first","hidden":false,"to":"tracking","amount":1,"otherwise":0,"on":true},{"name":"queasy","hidden":false,"to":"gore","amount":-1,"otherwise":0,"on":true},{"name":"rain cape","hidden":false,"to":"rain","amount":1,"otherwise":0,"on":true}],"weapon":"rifle","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":86400,"relieved_at":null,"part":"0","pace":100},"water":{"since":86400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":86400,"rested_at":86400,"wounds":[],"fades_at":null,"illnesses":[],"fears":[{"name":"zombies","hidden":false,"whom":null,"since":104400,"until":277200}],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} fca37bba');
INSERT INTO "touch" VALUES(38,'fight','{"id":"fight","order":[],"turn":null,"round":0,"surprise":[],"hidden":false} 678002b2','{"id":"fight","order":["person:18","person:1","person:5","person:2","person:3","person:15","person:16","person:17","person:4"],"turn":"person:18","round":1,"surprise":[],"hidden":false} 2e57db12');
INSERT INTO "touch" VALUES(38,'person:18','{"id":"person:18","name":"Runner","hidden":false,"foe":true,"count":1,"letter":"","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":2,"dex":6,"con":1,"int_":1,"per":3,"wil":1,"luck":1,"grown":0,"hp":26,"extra_hp":0,"occupation":"","hobbies":[],"genetic":"","modifiers":[],"weapon":"unarmed","load":"0","zombie":true,"template":"runner","stride":1,"seated_dex":0,"fate":0,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":104400,"relieved_at":null,"part":"0","pace":100},"water":{"since":104400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 6a5d3248','{"id":"person:18","name":"Runner","hidden":false,"foe":true,"count":1,"letter":"","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":2,"dex":6,"con":1,"int_":1,"per":3,"wil":1,"luck":1,"grown":0,"hp":26,"extra_hp":0,"occupation":"","hobbies":[],"genetic":"","modifiers":[],"weapon":"unarmed","load":"0","zombie":true,"template":"runner","stride":1,"seated_dex":6,"fate":0,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":104400,"relieved_at":null,"part":"0","pace":100},"water":{"since":104400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 50f34c78');
INSERT INTO "touch" VALUES(38,'person:1','{"id":"person:1","name":"Mara","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":54000,"woke_at":86400,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":4,"dex":4,"con":4,"int_":2,"per":3,"wil":3,"luck":2,"grown":0,"hp":29,"extra_hp":0,"occupation":"firefighter","hobbies":["climbing","boxing","cooking"],"genetic":"tall","modifiers":[{"name":"long reach","hidden":false,"to":"climbing","amount":1,"otherwise":0,"on":true},{"name":"hard to hide","hidden":false,"to":"hiding","amount":-1,"otherwise":0,"on":true}],"weapon":"metal-pipe","load":"60","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":86400,"relieved_at":null,"part":"0","pace":100},"water":{"since":86400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":86400,"rested_at":86400,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} e7d608c1','{"id":"person:1","name":"Mara","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":54000,"woke_at":86400,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":4,"dex":4,"con":4,"int_":2,"per":3,"wil":3,"luck":2,"grown":0,"hp":29,"extra_hp":0,"occupation":"firefighter","hobbies":["climbing","boxing","cooking"],"genetic":"tall","modifiers":[{"name":"long reach","hidden":false,"to":"climbing","amount":1,"otherwise":0,"on":true},{"name":"hard to hide","hidden":false,"to":"hiding","amount":-1,"otherwise":0,"on":true}],"weapon":"metal-pipe","load":"60","zombie":false,"template":"","stride":1,"seated_dex":4,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":86400,"relieved_at":null,"part":"0","pace":100},"water":{"since":86400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":86400,"rested_at":86400,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 7dcd5ede');
INSERT INTO "touch" VALUES(38,'person:5','{"id":"person:5","name":"Joy","hidden":false,"foe":false,"count":1,"letter":"j","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":54000,"woke_at":86400,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":2,"dex":4,"con":3,"int_":3,"per":3,"wil":3,"luck":4,"grown":0,"hp":28,"extra_hp":0,"occupation":"teacher","hobbies":["archery","running","lockpicking"],"genetic":"dyslexia","modifiers":[{"name":"slow reader","hidden":false,"to":"reading","amount":-2,"otherwise":0,"on":true},{"name":"thinks in shapes","hidden":false,"to":"navigation","amount":1,"otherwise":0,"on":true}],"weapon":"bow","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":86400,"relieved_at":null,"part":"0","pace":100},"water":{"since":86400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":86400,"rested_at":86400,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[{"name":"Strength","hidden":false,"months":9,"done_at":23328000,"paused_at":null}],"errands":[]} d6d34fac','{"id":"person:5","name":"Joy","hidden":false,"foe":false,"count":1,"letter":"j","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":54000,"woke_at":86400,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":2,"dex":4,"con":3,"int_":3,"per":3,"wil":3,"luck":4,"grown":0,"hp":28,"extra_hp":0,"occupation":"teacher","hobbies":["archery","running","lockpicking"],"genetic":"dyslexia","modifiers":[{"name":"slow reader","hidden":false,"to":"reading","amount":-2,"otherwise":0,"on":true},{"name":"thinks in shapes","hidden":false,"to":"navigation","amount":1,"otherwise":0,"on":true}],"weapon":"bow","load":"0","zombie":false,"template":"","stride":1,"seated_dex":4,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":86400,"relieved_at":null,"part":"0","pace":100},"water":{"since":86400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":86400,"rested_at":86400,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[{"name":"Strength","hidden":false,"months":9,"done_at":23328000,"paused_at":null}],"errands":[]} 1b6fc76d');
INSERT INTO "touch" VALUES(38,'person:2','{"id":"person:2","name":"Ben","hidden":false,"foe":false,"count":1,"letter":"b","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":54000,"woke_at":86400,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[{"name":"Ida","kind":"friend","note":"she set his arm on the first night","state":"held"}],"memories":0,"hope":0,"notes":"","str_":3,"dex":3,"con":3,"int_":4,"per":3,"wil":3,"luck":3,"grown":0,"hp":28,"extra_hp":0,"occupation":"mechanic","hobbies":["radio","cycling","chess"],"genetic":"insomnia","modifiers":[{"name":"short nights","hidden":false,"to":"full-rest","amount":-2,"otherwise":0,"on":true},{"name":"light sleep","hidden":false,"to":"recovery","amount":1,"otherwise":0,"on":true}],"weapon":"crowbar","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":1,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":86400,"relieved_at":null,"part":"0","pace":100},"water":{"since":86400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":86400,"rested_at":86400,"wounds":[],"fades_at":null,"illnesses":[{"name":"fever","hidden":false,"rolls_at":187200,"mending":false,"con_lost":1}],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 64ea6cfe','{"id":"person:2","name":"Ben","hidden":false,"foe":false,"count":1,"letter":"b","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":54000,"woke_at":86400,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[{"name":"Ida","kind":"friend","note":"she set his arm on the first night","state":"held"}],"memories":0,"hope":0,"notes":"","str_":3,"dex":3,"con":3,"int_":4,"per":3,"wil":3,"luck":3,"grown":0,"hp":28,"extra_hp":0,"occupation":"mechanic","hobbies":["radio","cycling","chess"],"genetic":"insomnia","modifiers":[{"name":"short nights","hidden":false,"to":"full-rest","amount":-2,"otherwise":0,"on":true},{"name":"light sleep","hidden":false,"to":"recovery","amount":1,"otherwise":0,"on":true}],"weapon":"crowbar","load":"0","zombie":false,"template":"","stride":1,"seated_dex":3,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":1,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":86400,"relieved_at":null,"part":"0","pace":100},"water":{"since":86400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":86400,"rested_at":86400,"wounds":[],"fades_at":null,"illnesses":[{"name":"fever","hidden":false,"rolls_at":187200,"mending":false,"con_lost":1}],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} a17ed7db');
INSERT INTO "touch" VALUES(38,'person:3','{"id":"person:3","name":"Ida","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":54000,"woke_at":86400,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":1,"dex":3,"con":2,"int_":6,"per":3,"wil":5,"luck":2,"grown":0,"hp":27,"extra_hp":0,"occupation":"doctor","hobbies":["gardening","sewing","swimming"],"genetic":"needs glasses","modifiers":[{"name":"glasses","hidden":false,"to":"per","amount":1,"otherwise":-1,"on":true}],"weapon":"pistol","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":86400,"relieved_at":null,"part":"0","pace":100},"water":{"since":86400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":86400,"rested_at":86400,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} f81e5bf5','{"id":"person:3","name":"Ida","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":54000,"woke_at":86400,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":1,"dex":3,"con":2,"int_":6,"per":3,"wil":5,"luck":2,"grown":0,"hp":27,"extra_hp":0,"occupation":"doctor","hobbies":["gardening","sewing","swimming"],"genetic":"needs glasses","modifiers":[{"name":"glasses","hidden":false,"to":"per","amount":1,"otherwise":-1,"on":true}],"weapon":"pistol","load":"0","zombie":false,"template":"","stride":1,"seated_dex":3,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":86400,"relieved_at":null,"part":"0","pace":100},"water":{"since":86400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":86400,"rested_at":86400,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} e54964ed');
INSERT INTO "touch" VALUES(38,'person:15','{"id":"person:15","name":"Walker 1","hidden":false,"foe":true,"count":1,"letter":"","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":3,"dex":1,"con":1,"int_":1,"per":2,"wil":1,"luck":1,"grown":0,"hp":26,"extra_hp":0,"occupation":"","hobbies":[],"genetic":"","modifiers":[],"weapon":"unarmed","load":"0","zombie":true,"template":"walker","stride":1,"seated_dex":0,"fate":0,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":104400,"relieved_at":null,"part":"0","pace":100},"water":{"since":104400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 75f1be57','{"id":"person:15","name":"Walker 1","hidden":false,"foe":true,"count":1,"letter":"","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":3,"dex":1,"con":1,"int_":1,"per":2,"wil":1,"luck":1,"grown":0,"hp":26,"extra_hp":0,"occupation":"","hobbies":[],"genetic":"","modifiers":[],"weapon":"unarmed","load":"0","zombie":true,"template":"walker","stride":1,"seated_dex":1,"fate":0,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":104400,"relieved_at":null,"part":"0","pace":100},"water":{"since":104400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} c813a960');
INSERT INTO "touch" VALUES(38,'person:16','{"id":"person:16","name":"Walker 2","hidden":false,"foe":true,"count":1,"letter":"","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":3,"dex":1,"con":1,"int_":1,"per":2,"wil":1,"luck":1,"grown":0,"hp":26,"extra_hp":0,"occupation":"","hobbies":[],"genetic":"","modifiers":[],"weapon":"unarmed","load":"0","zombie":true,"template":"walker","stride":1,"seated_dex":0,"fate":0,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":104400,"relieved_at":null,"part":"0","pace":100},"water":{"since":104400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 87ca80d3','{"id":"person:16","name":"Walker 2","hidden":false,"foe":true,"count":1,"letter":"","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":3,"dex":1,"con":1,"int_":1,"per":2,"wil":1,"luck":1,"grown":0,"hp":26,"extra_hp":0,"occupation":"","hobbies":[],"genetic":"","modifiers":[],"weapon":"unarmed","load":"0","zombie":true,"template":"walker","stride":1,"seated_dex":1,"fate":0,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":104400,"relieved_at":null,"part":"0","pace":100},"water":{"since":104400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 3a2897e4');
INSERT INTO "touch" VALUES(38,'person:17','{"id":"person:17","name":"Walker 3","hidden":false,"foe":true,"count":1,"letter":"","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":3,"dex":1,"con":1,"int_":1,"per":2,"wil":1,"luck":1,"grown":0,"hp":26,"extra_hp":0,"occupation":"","hobbies":[],"genetic":"","modifiers":[],"weapon":"unarmed","load":"0","zombie":true,"template":"walker","stride":1,"seated_dex":0,"fate":0,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":104400,"relieved_at":null,"part":"0","pace":100},"water":{"since":104400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 60f36890','{"id":"person:17","name":"Walker 3","hidden":false,"foe":true,"count":1,"letter":"","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":3,"dex":1,"con":1,"int_":1,"per":2,"wil":1,"luck":1,"grown":0,"hp":26,"extra_hp":0,"occupation":"","hobbies":[],"genetic":"","modifiers":[],"weapon":"unarmed","load":"0","zombie":true,"template":"walker","stride":1,"seated_dex":1,"fate":0,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":104400,"relieved_at":null,"part":"0","pace":100},"water":{"since":104400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} dd117fa7');
INSERT INTO "touch" VALUES(38,'person:4','{"id":"person:4","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":54000,"woke_at":86400,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":3,"dex":5,"con":3,"int_":2,"per":5,"wil":2,"luck":2,"grown":0,"hp":28,"extra_hp":0,"occupation":"farmer","hobbies":["hunting","fishing","camping"],"genetic":"keen nose","modifiers":[{"name":"smells it first","hidden":false,"to":"tracking","amount":1,"otherwise":0,"on":true},{"name":"queasy","hidden":false,"to":"gore","amount":-1,"otherwise":0,"on":true},{"name":"rain cape","hidden":false,"to":"rain","amount":1,"otherwise":0,"on":true}],"weapon":"rifle","load":"0","zombie":false,"template":"","stride":1,"seated_dex":0,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":86400,"relieved_at":null,"part":"0","pace":100},"water":{"since":86400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":86400,"rested_at":86400,"wounds":[],"fades_at":null,"illnesses":[],"fears":[{"name":"zombies","hidden":false,"whom":null,"since":104400,"until":277200}],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} fca37bba','{"id":"person:4","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":54000,"woke_at":86400,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":3,"dex":5,"con":3,"int_":2,"per":5,"wil":2,"luck":2,"grown":0,"hp":28,"extra_hp":0,"occupation":"farmer","hobbies":["hunting","fishing","camping"],"genetic":"keen nose","modifiers":[{"name":"smells it first","hidden":false,"to":"tracking","amount":1,"otherwise":0,"on":true},{"name":"queasy","hidden":false,"to":"gore","amount":-1,"otherwise":0,"on":true},{"name":"rain cape","hidden":false,"to":"rain","amount":1,"otherwise":0,"on":true}],"weapon":"rifle","load":"0","zombie":false,"template":"","stride":1,"seated_dex":5,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":86400,"relieved_at":null,"part":"0","pace":100},"water":{"since":86400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":86400,"rested_at":86400,"wounds":[],"fades_at":null,"illnesses":[],"fears":[{"name":"zombies","hidden":false,"whom":null,"since":104400,"until":277200}],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 2ef3fe40');
INSERT INTO "touch" VALUES(39,'last','{"id":"last","result":{"edge":"none","outcome":"failure","roll":3,"target":2,"dice":[3],"margin":2,"hours":48}} cb482870','{"id":"last","result":{"edge":"none","outcome":"hit","total":9,"location":"right-leg","damage":6}} a3dff445');
INSERT INTO "touch" VALUES(39,'person:5','{"id":"person:5","name":"Joy","hidden":false,"foe":false,"count":1,"letter":"j","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":54000,"woke_at":86400,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":2,"dex":4,"con":3,"int_":3,"per":3,"wil":3,"luck":4,"grown":0,"hp":28,"extra_hp":0,"occupation":"teacher","hobbies":["archery","running","lockpicking"],"genetic":"dyslexia","modifiers":[{"name":"slow reader","hidden":false,"to":"reading","amount":-2,"otherwise":0,"on":true},{"name":"thinks in shapes","hidden":false,"to":"navigation","amount":1,"otherwise":0,"on":true}],"weapon":"bow","load":"0","zombie":false,"template":"","stride":1,"seated_dex":4,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":86400,"relieved_at":null,"part":"0","pace":100},"water":{"since":86400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":86400,"rested_at":86400,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[{"name":"Strength","hidden":false,"months":9,"done_at":23328000,"paused_at":null}],"errands":[]} 1b6fc76d','{"id":"person:5","name":"Joy","hidden":false,"foe":false,"count":1,"letter":"j","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":54000,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":2,"dex":4,"con":3,"int_":3,"per":3,"wil":3,"luck":4,"grown":0,"hp":22,"extra_hp":0,"occupation":"teacher","hobbies":["archery","running","lockpicking"],"genetic":"dyslexia","modifiers":[{"name":"slow reader","hidden":false,"to":"reading","amount":-2,"otherwise":0,"on":true},{"name":"thinks in shapes","hidden":false,"to":"navigation","amount":1,"otherwise":0,"on":true}],"weapon":"bow","load":"0","zombie":false,"template":"","stride":1,"seated_dex":4,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":1,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":86400,"relieved_at":null,"part":"0","pace":100},"water":{"since":86400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":86400,"rested_at":86400,"wounds":[{"name":"right leg wound","hidden":false,"bleeds_at":105000}],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[{"name":"Strength","hidden":false,"months":9,"done_at":23328000,"paused_at":null}],"errands":[]} 2216ee21');
INSERT INTO "touch" VALUES(40,'person:5','{"id":"person:5","name":"Joy","hidden":false,"foe":false,"count":1,"letter":"j","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":54000,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":2,"dex":4,"con":3,"int_":3,"per":3,"wil":3,"luck":4,"grown":0,"hp":22,"extra_hp":0,"occupation":"teacher","hobbies":["archery","running","lockpicking"],"genetic":"dyslexia","modifiers":[{"name":"slow reader","hidden":false,"to":"reading","amount":-2,"otherwise":0,"on":true},{"name":"thinks in shapes","hidden":false,"to":"navigation","amount":1,"otherwise":0,"on":true}],"weapon":"bow","load":"0","zombie":false,"template":"","stride":1,"seated_dex":4,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":1,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":86400,"relieved_at":null,"part":"0","pace":100},"water":{"since":86400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":86400,"rested_at":86400,"wounds":[{"name":"right leg wound","hidden":false,"bleeds_at":105000}],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[{"name":"Strength","hidden":false,"months":9,"done_at":23328000,"paused_at":null}],"errands":[]} 2216ee21','{"id":"person:5","name":"Joy","hidden":false,"foe":false,"count":1,"letter":"j","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":54000,"woke_at":null,"turns_at":126000,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":2,"dex":4,"con":3,"int_":3,"per":3,"wil":3,"luck":4,"grown":0,"hp":22,"extra_hp":0,"occupation":"teacher","hobbies":["archery","running","lockpicking"],"genetic":"dyslexia","modifiers":[{"name":"slow reader","hidden":false,"to":"reading","amount":-2,"otherwise":0,"on":true},{"name":"thinks in shapes","hidden":false,"to":"navigation","amount":1,"otherwise":0,"on":true}],"weapon":"bow","load":"0","zombie":false,"template":"","stride":1,"seated_dex":4,"fate":1,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":1,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":86400,"relieved_at":null,"part":"0","pace":100},"water":{"since":86400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":86400,"rested_at":86400,"wounds":[{"name":"right leg wound","hidden":false,"bleeds_at":105000}],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[{"name":"Strength","hidden":false,"months":9,"done_at":23328000,"paused_at":null}],"errands":[]} 5aaecefd');
INSERT INTO "touch" VALUES(41,'fight','{"id":"fight","order":["person:18","person:1","person:5","person:2","person:3","person:15","person:16","person:17","person:4"],"turn":"person:18","round":1,"surprise":[],"hidden":false} 2e57db12','{"id":"fight","order":["person:18","person:1","person:5","person:2","person:3","person:15","person:16","person:17","person:4"],"turn":"person:1","round":1,"surprise":[],"hidden":false} fc4ec1d6');
INSERT INTO "touch" VALUES(42,'last','{"id":"last","result":{"edge":"none","outcome":"hit","total":9,"location":"right-leg","damage":6}} a3dff445','{"id":"last","result":{"edge":"none","outcome":"hit","total":11,"location":"head","damage":18}} 139f7cfb');
INSERT INTO "touch" VALUES(42,'person:18','{"id":"person:18","name":"Runner","hidden":false,"foe":true,"count":1,"letter":"","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":2,"dex":6,"con":1,"int_":1,"per":3,"wil":1,"luck":1,"grown":0,"hp":26,"extra_hp":0,"occupation":"","hobbies":[],"genetic":"","modifiers":[],"weapon":"unarmed","load":"0","zombie":true,"template":"runner","stride":1,"seated_dex":6,"fate":0,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":104400,"relieved_at":null,"part":"0","pace":100},"water":{"since":104400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} 50f34c78','{"id":"person:18","name":"Runner","hidden":false,"foe":true,"count":1,"letter":"","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":[],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","str_":2,"dex":6,"con":1,"int_":1,"per":3,"wil":1,"luck":1,"grown":0,"hp":8,"extra_hp":0,"occupation":"","hobbies":[],"genetic":"","modifiers":[],"weapon":"unarmed","load":"0","zombie":true,"template":"runner","stride":1,"seated_dex":6,"fate":0,"fate_locked_until":null,"fate_locked_at_table_until":0,"strain":0,"hunger":0,"thirst":0,"blood_loss":0,"wasting":0,"passed_out":false,"effort":0,"food":{"since":104400,"relieved_at":null,"part":"0","pace":100},"water":{"since":104400,"relieved_at":null,"part":"0","pace":100},"full_rest_at":null,"rested_at":null,"wounds":[],"fades_at":null,"illnesses":[],"fears":[],"insane_until":[],"hostile_until":null,"studies":[],"errands":[]} c3c0c512');
INSERT INTO "touch" VALUES(43,'fight','{"id":"fight","order":["person:18","person:1","person:5","person:2","person:3","person:15","person:16","person:17","person:4"],"turn":"person:1","round":1,"surprise":[],"hidden":false} fc4ec1d6','{"id":"fight","order":["person:18","person:1","person:5","person:2","person:3","person:15","person:16","person:17","person:4"],"turn":"person:5","round":1,"surprise":[],"hidden":false} 153bd8ad');
INSERT INTO "touch" VALUES(44,'cup','{"id":"cup","seed":7,"open":0,"secret":0} 853e438a','{"id":"cup","seed":7,"open":4,"secret":0} 4587291c');
INSERT INTO "touch" VALUES(45,'cup','{"id":"cup","seed":7,"open":4,"secret":0} 4587291c','{"id":"cup","seed":7,"open":6,"secret":0} 25db9c57');
INSERT INTO "touch" VALUES(45,'last','{"id":"last","result":{"edge":"none","outcome":"hit","total":11,"location":"head","damage":18}} 139f7cfb','{"id":"last","result":{"total":3,"dice":[1,2]}} 000b58da');
INSERT INTO "touch" VALUES(46,'last','{"id":"last","result":{"total":3,"dice":[1,2]}} 000b58da','{"id":"last","result":{"total":7,"dice":[1,6]}} 5b58830a');
INSERT INTO "touch" VALUES(46,'cup','{"id":"cup","seed":7,"open":6,"secret":0} 25db9c57','{"id":"cup","seed":7,"open":8,"secret":0} df3d90e7');
INSERT INTO "touch" VALUES(48,'item:7','{"id":"item:7","name":"water","count":"6","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 05f26f55','{"id":"item:7","name":"water","count":"7","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 88b38b0d');
CREATE INDEX ix_record_revision ON record (revision);
CREATE INDEX touch_by_record ON touch (record, entry);
COMMIT;
