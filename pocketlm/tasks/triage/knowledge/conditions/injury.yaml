- name: sprained ankle or knee
  level: ROUTINE
  system: injury
  ages: [8, 75]
  onset: hours
  pain: [2, 5]
  lay:
    - he [twisted his ankle] playing soccer and is walking with a [slight limp]
    - I [rolled my ankle] off the kerb, it's [a bit puffy] but I can walk
    - he [went over] on his foot and has [mild swelling], still getting about fine
    - I think I [sprained my knee] dancing, it takes my weight okay
    - he is making a huge fuss over a [turned ankle] but walked home on it
    - my [ankle is sore] since I missed a step, I can still stand on it
    - he [tweaked his knee] at netball and it [aches on stairs]
    - I landed awkwardly at basketball and have a [tender ankle], hobbling but managing
    - he has a [sprained ankle] with [light bruising] and wants it strapped
    - I [wrenched my knee] getting off the bus, it bends fine but [feels stiff]
    - he stepped in a pothole and his [foot is tender], he finished his run though
    - these heels nearly killed me, I [twisted my foot] and it [twinges] when I walk
    - he [rolled his ankle] hiking and it's [slightly swollen], he can put weight on it
    - I [twisted my knee] in the garden and it's [a little sore] to walk on
  clinical:
    - "[ankle sprain]"
    - "R [ankle injury], ambulatory"
    - "[twisted knee]"
    - "L [ankle pain]"
    - "s/p [twisted foot]"
    - "[inversion injury] L ankle, [mild swelling], FWB"
    - "[knee sprain] at football, full ROM, stable joint"
    - "[rolled ankle], no bony tenderness, Ottawa neg, NVI"
    - "[sprained R knee]"
    - "[twisted ankle] on stairs, weight bearing, no deformity"
  extras: [slight bruising, stiffness, mild puffiness, small graze, slight limp]

- name: minor cut
  level: ROUTINE
  system: injury
  ages: [3, 90]
  onset: hours
  pain: [1, 4]
  lay:
    - he [cut his finger] slicing a bagel and the bleeding has stopped
    - I [nicked my thumb] with a kitchen knife, it's shallow and I can bend it
    - he has a [small cut] on his chin that might need a bit of glue
    - there was blood all over the sink but it's only a [tiny nick] and dry now
    - he [caught his hand] on a tin lid and a plaster is holding it fine
    - I have a [shallow cut] on my shin from the corner of a drawer
    - he says he stabbed himself but it's a [little scratch] from the scissors
    - I [grated my knuckle] making dinner and it [stings]
    - he has a [short split] in his eyebrow from a cupboard door, no longer bleeding
    - I got a [paper cut] that keeps opening under the band-aid
    - he has a [small skin tear] on his forearm that needs a dressing
    - I [cut myself shaving] and it stopped after I pressed a tissue on it
    - he got a [little cut] on his toe from a shell, it barely bled
    - I [sliced my fingertip] on a broken glass, it's small and not bleeding now
  clinical:
    - "[finger laceration]"
    - "[minor lac]"
    - "[superficial cut] L hand"
    - "[chin lac]"
    - "[skin tear]"
    - "[1 cm lac] R thumb, bleeding controlled, NVI"
    - "[small scalp lac], no LOC, edges well approximated"
    - "[superficial wound] forearm, tendons intact, for steri-strips"
    - "[small thumb laceration]"
    - "[shallow lac] to shin, haemostasis achieved, tetanus UTD"
  extras: [stinging, slight soreness, dried blood, small bruise, mild throbbing]

- name: high-speed road crash
  level: EMERGENCY
  system: injury
  ages: [5, 90]
  onset: minutes
  pain: [6, 10]
  vitals: [tachycardia, hypotension, tachypnea]
  lay:
    - he was in a [head-on crash] on the motorway and is [trapped] in the car
    - my [car rolled over] three times and my [chest and belly hurt]
    - he was [thrown through the windscreen] when the van hit a wall
    - I [crashed at seventy] and feel mostly okay, just [dizzy] with a [bruised stomach]
    - he had to be [cut from the wreck] by firefighters and [looks grey]
    - a [truck smashed into me] on the freeway and my [pelvis is agony]
    - he [hit a tree] at [high speed] with no seatbelt on
    - I was in a [highway pile-up] and the other [passenger was killed]
    - he got [t-boned at speed] and the door is [crushed into his side]
    - the [steering wheel] got [rammed into my chest] in the smash and I'm [struggling for air]
    - he insists he's fine after [flipping the car] but he is [pale and sweaty]
    - I was [flung out] of the pickup when it [overturned]
    - he was in a [high-speed collision] and is [badly hurt] all over
    - my car was [crushed by a lorry] and I'm [pinned] and [bleeding heavily]
  clinical:
    - "[high-speed MVC]"
    - "[rollover MVA]"
    - "[polytrauma]"
    - "[major trauma], RTC"
    - "[trauma activation]"
    - "unrestrained driver, [ejected], [multiple injuries], collared by EMS"
    - "[head-on RTA] 60 mph, [prolonged extrication], [seatbelt sign]"
    - "s/p MVC, [unstable pelvis], binder on, [FAST positive]"
    - "[MVC with ejection]"
    - "[high-speed rollover], [entrapment], [chest and abdo trauma]"
  extras: [clammy skin, facial cuts, shaking, nausea, heavy bruising]

- name: broken arm or leg
  level: URGENT
  system: injury
  ages: [4, 90]
  onset: hours
  pain: [5, 8]
  lay:
    - he fell off the monkey bars and his [wrist looks bent], fingers are pink
    - I [heard a crack] in my ankle and [can't put weight] on it
    - he has probably [broken his arm], it's [very swollen] and he won't move it
    - I slipped on ice and my [wrist is crooked], I can still feel my fingers
    - he was tackled and his [shin is badly swollen], he [can't stand] on it
    - I think I [broke my collarbone], there's a [bump] and I [can't lift my arm]
    - he landed on his elbow skateboarding and it has [ballooned] and [won't straighten]
    - the clinic x-ray shows a [fractured ankle] that needs setting today
    - he has a [wonky forearm] after the trampoline, the skin isn't broken
    - something [snapped] in my leg skiing and I [can't take a step]
    - he calls it a knock but his [ankle is misshapen] and he's [hopping] everywhere
    - I fell on my upper arm and the [bone grates] whenever it moves
    - he tripped and his [wrist looks broken], it's [swollen and deformed]
    - I came down hard on my ankle, it's [hugely swollen] and I [can't walk]
  clinical:
    - "[wrist deformity]"
    - "[ankle fx]"
    - "[closed tibia fracture]"
    - "?[fractured humerus]"
    - "[displaced clavicle fx]"
    - "FOOSH, [deformed R forearm], radial pulse present, closed"
    - "L ankle [gross swelling], [unable to weight bear], NVI"
    - "sent by clinic, [distal radius fx], needs reduction"
    - "[closed forearm fracture]"
    - "fell on elbow, [obvious deformity], CSM intact, splinted"
  extras: [bruising, swelling, nausea, throbbing, grazed palm]

- name: minor knock to a limb
  level: ROUTINE
  system: injury
  ages: [4, 85]
  onset: hours
  pain: [1, 5]
  lay:
    - he [banged his elbow] on the door frame and can move it normally
    - I [stubbed my toe] on the bed and swear I'm dying, it's [a bit purple]
    - he [jammed his finger] catching a ball, it's straight and it bends
    - I [sprained my wrist] at volleyball, it's [a little sore] when I grip
    - he dropped a can on his foot and has a [small bruise], walking fine
    - I shut my thumb in a drawer and the [nail is black]
    - he got a [dead leg] at rugby but played on
    - I [whacked my shin] on the coffee table and have a [tender lump]
    - he may have [broken his little toe], it's straight and he gets his shoe on
    - I [bumped my shoulder] on a shelf and it [aches], I can lift it fine
    - he [bent his thumb back] and it's [slightly puffy], he can still write
    - I hit my hand with a hammer and have a [bruised knuckle], everything moves
    - he [knocked his knee] on a desk and it's [mildly bruised]
    - I [pinched my finger] in a gate, it's [sore] but I can make a fist
  clinical:
    - "[toe injury]"
    - "[jammed finger]"
    - "[wrist sprain]"
    - "R [hand injury], minor"
    - "[elbow contusion]"
    - "[subungual haematoma] L thumb, no deformity, full ROM"
    - "[stubbed 5th toe], [mild bruising], normal gait"
    - "[soft tissue injury] forearm, NVI, using limb freely"
    - "L [finger injury]"
    - "[foot contusion], dropped book on it, ambulating well"
  extras: [mild swelling, tenderness, stiffness, small bruise, slight throbbing]

- name: serious head injury
  level: EMERGENCY
  system: injury
  ages: [5, 95]
  onset: minutes
  pain: [5, 10]
  vitals: [hypertension, bradycardia]
  responsiveness: voice
  lay:
    - he [hit his head] on the concrete and is [hard to wake]
    - I [cracked my head] and now I [keep vomiting] and feel [very drowsy]
    - he was [knocked out] by a falling beam and is [talking nonsense]
    - "[clear fluid] is running from my ear since I [smashed my skull] on the tiles"
    - he took a [blow to the head] and then [had a fit]
    - I was [unconscious for minutes] after the tackle and my [headache keeps worsening]
    - he [banged his head] and now [one pupil is bigger] than the other
    - a bat [struck my temple] and there's a [dent] and my [speech is slurring]
    - he seemed fine after the [head knock] but now he's [confused] and just wants to sleep
    - since I [bashed my head] my [arm has gone weak] and I [see double]
    - he was [kicked in the head] by a horse and is [bleeding from his ear]
    - it was only a [bump on the head] but I [can't stay awake]
    - he [fell on his head] and is [groggy] and [throwing up repeatedly]
    - I [hit my head] hard, [blacked out] and am getting [more muddled]
  clinical:
    - "[severe head injury]"
    - "[SDH]"
    - "[skull fracture]"
    - "[head trauma], [AMS]"
    - "[traumatic ICH] transfer"
    - "[head strike], [prolonged LOC], [GCS 11], vomiting x4"
    - "[TBI], [unequal pupils], combative on scene per EMS"
    - "fall, [Battle sign], [CSF otorrhoea], increasingly drowsy"
    - "[subdural hematoma] s/p fall"
    - "[head injury] with [seizure], [GCS falling] en route"
  extras: [scalp swelling, nausea, memory gaps, unsteadiness, black eyes]

- name: fall with a hip injury
  level: URGENT
  system: injury
  ages: [65, 99]
  onset: hours
  pain: [4, 7]
  lay:
    - he [tripped on the rug] and his [hip hurts] too much to stand, he's chatting normally
    - I [slipped in the bathroom] and [can't get up], I didn't hit my head
    - he [had a fall] and one [leg looks shorter] and turned out
    - I [fell on my side] and have [groin pain] whenever I lift that leg
    - he [took a tumble] over his walker and [can't bear weight], he's fully alert
    - I [missed the chair] and landed on my hip, now I [can't walk]
    - he [slid off the bed] at the care home and [winces] when his hip is moved
    - I don't like to bother anyone but I [fell] and my [leg won't hold me]
    - he [lost his footing] in the yard and may have [broken his hip]
    - I [tripped over the cat] and my [pelvis is so sore] I had to be carried
    - he [stumbled and fell] and has needed two people to stand him since
    - I [went down hard] on my backside and [can't straighten my hip]
    - he [fell in the kitchen] and [can't stand] for the [hip pain], no head knock
    - I [slipped on wet leaves] and my [hip is too painful] to walk on
  clinical:
    - "s/p [fall], [hip pain]"
    - "?[NOF fracture]"
    - "[hip fx]"
    - "[fall], [unable to ambulate]"
    - "[pubic ramus fracture]"
    - "[mechanical fall], L leg [shortened and rotated], A&Ox4"
    - "[GLF] at nursing home, [R hip pain], no headstrike"
    - "[trip and fall], [groin pain], NWB, no anticoagulants"
    - "[fall], L [hip injury]"
    - "[fall from standing], [hip tenderness], cannot mobilise, GCS 15"
  extras: [bruised thigh, grazed elbow, stiffness, shakiness, sore buttock]

- name: deep cut
  level: URGENT
  system: injury
  ages: [4, 90]
  onset: hours
  pain: [4, 7]
  lay:
    - he has a [deep gash] in his forearm, the bleeding stops when we press on it
    - I sliced my palm with a box cutter and [can't bend my finger]
    - he fell on broken glass and the [cut is gaping] with [fat showing]
    - I have a [long deep cut] on my calf that's [still oozing] a little
    - he [split his lip] right through and the [edges hang apart]
    - the chisel [went deep] into my hand and my [thumb tip is numb]
    - he [ripped his leg open] on barbed wire, a bandage is controlling it
    - I can [see a tendon] in the [cut] on my knuckle
    - he has a [big flap of skin] peeled back on his shin, not bleeding much
    - there's [glass buried deep] in the [wound] on my foot
    - he calls it a scratch but it's a [wide open wound] as long as a pen
    - I caught my arm with the grinder and it's a [dirty jagged gash], bleeding has slowed
    - he has a [deep cut] across his cheek that needs lots of stitches
    - I [gashed my thigh] on sheet metal, it's [gaping] but pressure holds the bleeding
  clinical:
    - "[deep laceration]"
    - "[complex facial lac]"
    - "?[tendon injury] hand"
    - "[gaping leg wound]"
    - "[large pretibial flap]"
    - "[8 cm lac] forearm, [muscle visible], bleeding controlled"
    - "[deep palm lac], [reduced flexion] index, cap refill normal"
    - "[contaminated wound] calf, [retained glass], needs XR and washout"
    - "[deep thigh lac]"
    - "[gaping laceration] R arm, [tendon exposed], pulses intact"
  extras: [throbbing, swelling, queasiness, bruising, slight oozing]

- name: grazes and bruises
  level: ROUTINE
  system: injury
  ages: [2, 80]
  onset: hours
  pain: [1, 4]
  lay:
    - he [skinned his knees] in the playground and is running about again
    - I toppled off my parked bike and [grazed my elbow]
    - he had an epic crash on his scooter and has one [scraped palm] to show for it
    - I tripped on the sidewalk and have a [few scrapes], got straight back up
    - he has a [carpet burn] on his forearm from wrestling
    - I slipped on the grass and have a [bruise] on my thigh, walking normally
    - he is covered in [light scratches] from the brambles
    - I have some [gravel rash] on my shin that wants cleaning
    - he fell over while playing and has a [grazed chin], nothing else hurts
    - I got hit by a paintball and the [bruise] has turned green and yellow
    - he [scuffed his knuckles] on a brick wall
    - I sat down with a bump while skating and my [bottom is bruised], moving fine
    - he stumbled on the path and has a [small graze] on each hand
    - I [scraped my knee] sliding into base and it [stings] in the shower
  clinical:
    - "[abrasions]"
    - "[grazed knee]"
    - "[minor contusion]"
    - "[bruised thigh]"
    - "[superficial scratches]"
    - "tripped, [abrasions] both palms, no headstrike, ambulatory"
    - "[minor road rash] L elbow, full ROM"
    - "simple trip, [small bruise] only, gait steady"
    - "[elbow abrasion]"
    - "[superficial grazes] to shins, needs clean and dress"
  extras: [stinging, scabbing, tenderness, mild stiffness, slight redness]

- name: pedestrian or rider struck
  level: EMERGENCY
  system: injury
  ages: [5, 88]
  onset: minutes
  pain: [6, 10]
  vitals: [tachycardia, hypotension]
  lay:
    - he was [hit by a car] and [thrown across the road]
    - I was [run over] by a van and the wheel [went over my stomach]
    - he [came off his motorbike] at [high speed] and is lying in the ditch
    - a [bus knocked me down] and I [can't move] for the [pain in my pelvis]
    - he was [struck by a truck] while cycling and his [helmet is split]
    - I [went over the bonnet] of a speeding taxi and [smashed the windshield]
    - he was [dragged under a vehicle] and is [barely moving]
    - I [wrecked my motorcycle] on the highway and my [thigh is bent]
    - he got up after the [car hit him] but has [gone white] and is [clutching his belly]
    - my [quad bike flipped] and [landed on my chest]
    - he was [mown down] on the crossing in a [hit and run]
    - the [handlebar rammed my belly] when I crashed and now I [feel faint]
    - he was [knocked off his bike] by a fast car and [flung into the air]
    - I was [hit by an SUV] crossing the street and I'm [badly injured]
  clinical:
    - "[pedestrian struck]"
    - "[ped vs auto]"
    - "[high-speed MCC]"
    - "[cyclist vs truck]"
    - "[run over] by vehicle"
    - "[motorcycle crash], no helmet, [thrown 10 m], [femur deformity]"
    - "[struck by car] 40 mph, [bullseyed windscreen], pelvic pain"
    - "[ATV rollover], [blunt abdominal trauma], ?[splenic lac]"
    - "[pedestrian vs bus]"
    - "[motorbike vs car] at speed, rider [thrown], [multiple injuries]"
  extras: [road rash, pale skin, shivering, scalp cut, thirst]

- name: concussion
  level: URGENT
  system: injury
  ages: [8, 60]
  onset: hours
  pain: [3, 6]
  lay:
    - he [clashed heads] at football and has a [headache] and [nausea], answering normally
    - I [hit my head] on a beam and [feel foggy], I never blacked out
    - he [banged his head] and [vomited once] but is wide awake
    - I think I'm [concussed], I [saw stars] and [lights bother me]
    - he was [dazed for a moment] after a [knock to the head] and is alert now
    - I slipped and [whacked my skull], I remember it all but [feel dizzy] and [sick]
    - he [got his bell rung] at hockey and his [head is pounding], he knows where he is
    - a ball [smacked my head] and I've had a [steady headache] and [queasiness] since
    - he fell snowboarding in a helmet and [feels woozy], talking sense and walking straight
    - I [bumped my head] hard and [can't concentrate], I take no blood thinners
    - he has a [big lump] and a [bad headache] from an elbow at practice, fully with it
    - my [ears are ringing] and I'm [nauseous] after [knocking my head] on the pool wall
    - he [hit his head] in gym class and feels [dizzy] and [queasy], he stayed conscious
    - I took a [knock to the head] and have a [headache] and [threw up once]
  clinical:
    - "[concussion]"
    - "[head injury], [nausea]"
    - "[mild TBI]"
    - "[headstrike], [dizzy], alert"
    - "[post-traumatic headache]"
    - "[CHI] at soccer, [vomited x1], GCS 15, PERRL"
    - "[head knock], [briefly dazed], now A&Ox4, no thinners"
    - "[hit head], [HA] and [photophobia], no LOC, neuro intact"
    - "?[concussion], sports injury"
    - "[head injury], ongoing [headache] and [nausea], GCS 15"
  extras: [tender scalp, tiredness, light sensitivity, forehead bruise, queasiness]

- name: minor bump to the head
  level: ROUTINE
  system: injury
  ages: [2, 55]
  onset: hours
  pain: [1, 3]
  lay:
    - he [bumped his head] on the table, cried straight away and is playing again
    - I [knocked my head] on a cupboard and have a [small lump], otherwise I feel normal
    - he has an enormous-looking [goose egg] on his forehead but is laughing and eating
    - I [bonked my head] getting into the car, no dizziness or sickness
    - he walked into a door and has a [little bruise] on his brow, acting as usual
    - I nearly brained myself on a shelf, it's just a [tender spot] now
    - he got a [light tap] on the head from a toy and is his normal self
    - I have a [sore patch] on my scalp from a low branch, never felt dazed
    - he rolled off a beanbag and has a [tiny bump], no vomiting and not sleepy
    - my phone fell on my face in bed and left a [red mark]
    - he was sent home with a note about a [minor head bump] and seems perfectly well
    - I [clipped my forehead] on the freezer door and only want the [bump] looked at
    - he has a [small bump] on his head from the bunk bed and is bright and chatty
    - I [tapped my head] on the loft hatch, it's [slightly tender] and I feel fine
  clinical:
    - "[minor head bump]"
    - "[forehead contusion]"
    - "[scalp bruise], well"
    - "[trivial head injury]"
    - "[goose egg], acting normally"
    - "[bumped head] on cabinet, no LOC, no vomiting"
    - "[small frontal haematoma], GCS 15, asymptomatic, no anticoagulants"
    - "low-impact [head knock], normal neuro, eating and drinking"
    - "[small forehead bump]"
    - "[minor scalp contusion], alert, denies HA or nausea"
  extras: [small bruise, slight tenderness, tiny graze, mild redness, little swelling]

- name: uncontrolled bleeding
  level: EMERGENCY
  system: injury
  ages: [5, 92]
  onset: minutes
  pain: [4, 9]
  vitals: [tachycardia, hypotension]
  lay:
    - he put his arm through a window and [blood is spurting] out
    - I cut my leg with a chainsaw and it [won't stop bleeding]
    - he has [soaked three towels] with blood and is [going pale]
    - "[bright red blood] is [pumping] from my wrist however hard I press"
    - he is [bleeding out] from a gash in his groin
    - I've tied a [belt round my thigh] but the [blood keeps pouring]
    - he is lying in a [pool of blood] from a [cut to his neck]
    - sorry about the mess, my cut is [still gushing] and I [feel faint]
    - he knocked a varicose vein and it's [squirting blood] across the room
    - I think the blade [hit an artery], I'm [losing lots of blood]
    - he is [haemorrhaging] from his scalp and [pressure isn't working]
    - my operation wound [burst open] and is [bleeding heavily] through everything
    - he slashed his calf on glass and [blood is gushing] through the bandages
    - I sliced my forearm and it's [spurting], I [can't stop the bleeding]
  clinical:
    - "[arterial bleed]"
    - "[uncontrolled hemorrhage]"
    - "[tourniquet] in situ"
    - "[exsanguinating] limb wound"
    - "[haemorrhagic shock]"
    - "forearm lac, [pulsatile bleeding] despite direct pressure"
    - "chainsaw to thigh, [massive blood loss], [TQ applied]"
    - "[bleeding AV fistula], [soaking dressings], EBL 1 L"
    - "[uncontrolled bleeding], leg"
    - "deep wrist lac, [arterial spurting], [pale] and clammy"
  extras: [lightheadedness, cold sweat, thirst, pale lips, shaking]

- name: minor road crash
  level: ROUTINE
  system: injury
  ages: [16, 64]
  onset: hours
  pain: [1, 4]
  lay:
    - he was in a [fender bender] and has a [slightly stiff neck], turning it fine
    - I was [nudged from behind] at the lights and my [shoulders ache] a bit
    - he had a [car park bump] and feels fine, the insurer wants him checked
    - I was in a car crash, well at walking pace, and have a [mild backache]
    - he has [mild whiplash] from a slow shunt and went to work afterwards
    - someone [reversed into my car] slowly and my [neck muscles feel tight], no tingling
    - he [scraped a bollard] while parking and has a [sore wrist] that moves normally
    - I felt nothing after the [low-speed prang] but woke up [a bit stiff]
    - he was belted in a [minor collision], drove home, and is now [a little achy]
    - the bus [braked sharply] and I have a [sore shoulder] from holding the rail
    - he got [lightly rear-ended] in a queue and the side of his [neck is sore]
    - I had a [small accident] in traffic, barely a dent, and want a note for work
    - he had a [slow bump] at a roundabout and has [mild neck stiffness], walking about normally
    - I was in a [minor fender bender] and my [upper back aches] slightly
  clinical:
    - "[minor MVC]"
    - "[whiplash], mild"
    - "[low-speed RTC], ambulatory"
    - "[MVA check], no complaints"
    - "[cervical strain]"
    - "[rear-ended] 5 mph, [trapezius soreness], no midline tenderness"
    - "restrained driver, [parking lot MVC], [mild back stiffness]"
    - "[delayed neck ache] post minor shunt, full ROM"
    - "[low-speed MVA], [stiffness]"
    - "[minor RTA], belted, no airbags, [paraspinal soreness] only"
  extras: [muscle stiffness, tight shoulders, tiredness, mild soreness, poor sleep]

- name: fall from a height
  level: EMERGENCY
  system: injury
  ages: [3, 88]
  onset: minutes
  pain: [6, 10]
  vitals: [tachycardia, hypotension]
  lay:
    - he [fell off the roof] onto the driveway and [isn't getting up]
    - I [fell twenty feet] from scaffolding and my [back and pelvis hurt]
    - he [fell from a window] on the third floor
    - the ladder slid and I [dropped two storeys] onto concrete
    - he [tumbled down the stairs], the whole flight, and is [groaning] in a heap
    - I [fell from a treetop] and I'm only [winded] but my [belly is swelling]
    - he [went over the balcony] and [landed on his back]
    - my rope failed and I [plunged ten metres] onto rocks
    - he [crashed through a skylight] to the warehouse floor and [looks grey]
    - I was [thrown and trampled] by a galloping horse and [can't get my breath]
    - he [fell off a cliff] path and says he's okay but is [cold and clammy]
    - I [fell down a shaft] at work and [both legs are smashed]
    - he [fell six metres] from a ladder and [hurts all over]
    - I [came off the roof] clearing gutters and [can't move] for [back pain]
  clinical:
    - "[fall from height]"
    - "[fall 20 ft]"
    - "[fall off roof]"
    - "[3-storey fall]"
    - "[high fall], [polytrauma]"
    - "[fell 6 m] off scaffold, [pelvic pain], immobilised"
    - "[fall down 14 stairs], [LOC], [multiple injuries]"
    - "[fall from balcony], [bilateral calcaneal fx], [spinal tenderness]"
    - "[fall from scaffolding]"
    - "[25 ft fall] onto concrete, [chest and back trauma]"
  extras: [heavy bruising, pale skin, nausea, grazes, sweating]

- name: head injury on blood thinners
  level: EMERGENCY
  system: injury
  ages: [55, 99]
  onset: hours
  pain: [2, 6]
  lay:
    - he fell and [hit his forehead] and he takes [warfarin]
    - I [bumped my head] and feel fine really, but I'm on [blood thinners]
    - he is on [Eliquis] and [banged his head] on the bath
    - I take [apixaban] and have a [growing headache] since [knocking my head]
    - he has a [lump on his head] from a fall and is on [anticoagulants]
    - it's only a little [knock to the skull], though I do take [Xarelto]
    - he slipped, [struck his head] on the step, and takes [tablets that thin blood]
    - I'm on [Coumadin] and I tripped and [smacked my temple] on the counter
    - he [fell face first] and has [two black eyes], he's on [rivaroxaban]
    - I have [haemophilia] and took a hard [blow to the head]
    - he gets [heparin injections] and toppled out of bed [onto his head]
    - I [cracked my head] on the floor and I take [Pradaxa] for my heart
    - he takes [blood thinners] and [hit his head] when he tripped
    - I fell and [banged my head] and I'm on [warfarin] for clots
  clinical:
    - "[headstrike] on [anticoagulants]"
    - "[head injury], [warfarin]"
    - "[fall on thinners]"
    - "[CHI] on [DOAC]"
    - "[anticoagulated] [head trauma]"
    - "GLF, [+headstrike], on [Eliquis], GCS 15 currently"
    - "[occipital haematoma] s/p fall, [INR 4.8], headache"
    - "unwitnessed fall, [forehead lac], takes [rivaroxaban] for AF"
    - "[hit head], on [Coumadin]"
    - "fall with [head injury], [anticoagulated] on apixaban, mild HA"
  extras: [scalp bruise, mild headache, nausea, grazed face, sore elbow]

- name: minor burn
  level: ROUTINE
  system: injury
  ages: [5, 85]
  onset: hours
  pain: [1, 4]
  lay:
    - he touched the oven shelf and has a [small red burn] on his wrist
    - I [splashed hot tea] on my arm, it's [pink] with no blisters
    - he has a [tiny blister] on one fingertip from the toaster
    - I [caught my arm] on the iron and left a [coin-sized mark]
    - he yelled like he was on fire but it's a [little scald] on his thumb
    - some [bacon fat spat] at me and left a few [red specks]
    - he brushed a hot exhaust and has a [thumbnail-sized burn] on his calf
    - I [singed my finger] on a candle and it [smarts]
    - he got a [slight steam burn] from the kettle and ran it under the tap
    - my curling tongs left a [small burn] that I'd like dressed
    - he [burnt his tongue] on pizza and is eating and talking normally
    - I have a [minor burn] from a glue gun, the skin isn't broken
    - he has a [little red patch] where he touched the hot pan
    - I [burned my knuckle] on the grill, it's tiny and just [stings]
  clinical:
    - "[minor burn]"
    - "[superficial scald] wrist"
    - "[first-degree burn]"
    - "[small finger burn]"
    - "[oven burn], minor"
    - "[superficial burn] forearm, 2 cm, no blistering"
    - "hot drink splash, [erythema] only, cooled 20 min"
    - "[contact burn] from iron, <1% TBSA, skin intact"
    - "[small superficial burn]"
    - "[minor scald] L arm, [mild redness], for dressing"
  extras: [stinging, slight redness, tenderness, tight skin, mild itching]

- name: blistered burn
  level: URGENT
  system: injury
  ages: [3, 90]
  onset: hours
  pain: [5, 8]
  lay:
    - he grabbed a hot pan and his [whole palm is blistered]
    - I poured [boiling water] on my foot and the [skin is peeling]
    - he spilled soup down his forearm and has [big blisters] coming up
    - "[hot oil] went over the back of my hand and it's [raw and weeping]"
    - he has a [deep burn] the size of a saucer on his calf from an exhaust
    - my hot water bottle burst and my [thigh has blistered] badly
    - he stepped on barbecue coals and his sole is [covered in blisters]
    - I have a small [white leathery burn] on my wrist that feels numb
    - he got [oven cleaner] on his arm, we rinsed it but it's [blistering]
    - I [scalded my stomach] draining pasta, a hand-sized patch has [bubbled up]
    - he says it's nothing but a firework left [three fingers blistered] and [swollen]
    - "[wet cement] got in my boot and my [ankle is burnt raw]"
    - he [scalded his hand] with the kettle and it has [large blisters]
    - I [burned my forearm] on the stove and the [blistered skin] is coming away
  clinical:
    - "[partial thickness burn]"
    - "[second-degree burn] hand"
    - "[blistered scald] foot"
    - "[chemical burn] forearm"
    - "[deep dermal burn]"
    - "[grease burn] R hand, [blistering], 2% TBSA"
    - "[scald] thigh 4% TBSA, [skin sloughing], airway uninvolved"
    - "[2nd degree burn] across wrist joint, not circumferential"
    - "[palm burn], [blisters]"
    - "boiling water to foot, [partial thickness], approx 3%"
  extras: [swelling, redness, throbbing, clear oozing, shakiness]

- name: major or airway burn
  level: EMERGENCY
  system: injury
  ages: [2, 92]
  onset: minutes
  pain: [7, 10]
  vitals: [tachycardia, tachypnea, low_oxygen]
  lay:
    - he was pulled from a house fire with a [burnt face] and [soot in his mouth]
    - my [clothes caught fire] and my [chest and arms] are [badly burned]
    - he threw petrol on the bonfire and is [burnt all over]
    - the gas grill [exploded in my face] and my [voice is going hoarse]
    - he pulled a pot of [boiling water] over his [head and body]
    - my [legs are charred] and white from the flames but they hardly hurt
    - he has [singed nose hairs] and [swelling lips] after the blaze
    - someone threw [acid in my face] and the [skin is melting]
    - he fell into a scalding bath and [skin is hanging off] [half his body]
    - I was [caught in an explosion] and have [burns everywhere]
    - he was [engulfed in flames] and is [coughing up black] stuff
    - the fryer tipped and I'm [scalded from neck down] to my knees
    - he has [severe burns] over his [back and both legs] from a fire
    - flames [burned my face] and neck and my [throat feels tight]
  clinical:
    - "[major burns]"
    - "[inhalation injury]"
    - "[burns 40% TBSA]"
    - "[airway burn]"
    - "[blast injury], [burns]"
    - "house fire, [facial burns], [carbonaceous sputum], [stridor]"
    - "[circumferential full thickness] burns to chest and arm"
    - "[extensive scald] trunk and neck, approx 25%"
    - "[extensive third-degree burns]"
    - "[flame burns] face and torso, [singed nares], [hoarse]"
  extras: [shivering, singed hair, blistering, thirst, cough]

- name: insect bite or sting
  level: ROUTINE
  system: injury
  ages: [2, 85]
  onset: hours
  pain: [0, 3]
  lay:
    - he was [stung by a bee] on the arm, just a [red bump] and breathing normally
    - I've been eaten alive by mosquitoes and the [bites itch] like mad
    - he has a [wasp sting] on his foot with [slight swelling] only there
    - I pulled a [tick] off my leg and feel perfectly well
    - he has a row of [itchy bites] that look like bedbugs
    - a [horsefly bit me] and left a [small welt]
    - he was attacked by ants at the picnic and has a few [itchy dots]
    - I have a [little spider bite] from the shed, it's not spreading or painful
    - he has [flea bites] round his ankles from the new kitten
    - I brushed a jellyfish and have a [mild stinging line] on my calf, nothing else
    - he is covered in [midge bites] from camping and [keeps scratching]
    - I think the [stinger] is still in my thumb, I'm not allergic
    - he has a [bug bite] on his shoulder that's [pink and itchy]
    - I got [stung by a wasp] on my hand and it's [a bit sore], no other symptoms
  clinical:
    - "[insect bite]"
    - "[bee sting], local only"
    - "[tick removal]"
    - "[mosquito bites]"
    - "[itchy bug bites]"
    - "[wasp sting] forearm, [localised swelling], no systemic sx"
    - "[tick bite] thigh, removed intact, afebrile, no rash"
    - "multiple [pruritic bites] both legs, no cellulitis"
    - "[insect sting], minor"
    - "[bug bite] R ankle, [small wheal], otherwise well"
  extras: [itching, slight redness, small lump, scratch marks, mild stinging]

- name: stabbing or gunshot
  level: EMERGENCY
  system: injury
  ages: [14, 75]
  onset: minutes
  pain: [5, 10]
  vitals: [tachycardia, hypotension, tachypnea]
  lay:
    - he has been [stabbed in the chest] outside a bar
    - I've been [shot in the stomach] and can't stand
    - he has a [knife stuck] in his back
    - I got [knifed in the side], it's only a small hole and hardly bleeding
    - he took a [bullet to the thigh] when the rifle went off
    - I fell on a railing and the [spike went through] my [belly]
    - he was [slashed across the throat] with a broken bottle
    - a nail gun [fired into my chest] and the wound is [sucking air]
    - he is [impaled] on a steel rod at the building site
    - a mugger [stabbed me] under the ribs with a screwdriver
    - he was [gored by a bull] and his [guts are showing]
    - I was hit by a [shotgun blast] in the shoulder and neck
    - he has a [gunshot wound] in his side and is [going pale]
    - I was [stabbed in the belly] during a fight
  clinical:
    - "[GSW]"
    - "[stab wound] chest"
    - "[penetrating trauma]"
    - "[impalement]"
    - "[stabbing], abdomen"
    - "[GSW x2] to torso, no exit wound seen"
    - "[penetrating neck injury], zone 2, [expanding haematoma]"
    - "[knife wound] L flank, [evisceration], blade removed on scene"
    - "[gunshot] to abdomen"
    - "[stabbed] L chest, [sucking wound], seal applied by EMS"
  extras: [cold sweat, pale skin, dizziness, thirst, restlessness]

- name: wound check or stitch removal
  level: ROUTINE
  system: injury
  ages: [4, 95]
  onset: none
  lay:
    - he needs his [stitches taken out] and the cut has healed nicely
    - I'm here for a [dressing change] on my leg, no problems with it
    - he is due to have the [staples removed] from his scalp
    - I was told to come back for a [wound check], it looks clean and dry
    - he got his [bandage wet] and needs a fresh one
    - I was in a bad crash last month and just need my [sutures out]
    - he has a [healing burn] that's due to be [redressed]
    - one of my [steri-strips came off] but the cut is still closed
    - he needs a [tetanus booster] after a scratch that has already scabbed
    - my [cast is scuffed] and a bit loose, the arm feels fine
    - he is back for a [follow-up x-ray] of his mended wrist
    - my old stab wound has healed and I'd like the [scar looked at]
    - he has come to get his [dressing replaced], there's no redness or pus
    - I need my [stitches removed] from my hand, it has closed up well
  clinical:
    - "[stitches out], hand"
    - "[lac recheck], healing"
    - "[leg dressing change]"
    - "[scalp staple removal]"
    - "[tetanus shot]"
    - "[ROS] day 10, forearm lac well healed"
    - "[cast check], comfortable, NVI, no new complaints"
    - "[burn redress], granulating well, no signs of infection"
    - "[wound recheck]"
    - "for [removal of sutures], site clean, dry and intact"
  extras: [mild itching, dry scab, fading bruise, tight scar, flaky skin]

- name: spinal injury
  level: EMERGENCY
  system: injury
  ages: [10, 92]
  onset: minutes
  pain: [5, 10]
  vitals: [hypotension, bradycardia]
  lay:
    - he [dived into shallow water] and [can't move his legs]
    - I [landed on my neck] and [both hands are tingling]
    - he was under a collapsed scrum and [can't feel anything] below his chest
    - I fell off a horse and my [legs have gone numb]
    - he may have [broken his neck] on the trampoline, his [arms are weak]
    - my [back cracked] when I fell and I [can't wiggle my toes]
    - he is [paralysed] from the waist down after a [fall on his spine]
    - it doesn't hurt much but since the crash my [limbs won't work]
    - he [fell on the stairs] and has [severe neck pain] and [clumsy burning hands]
    - I get [electric shocks] down all four limbs since my [head snapped back]
    - he [hurt his spine] in a tackle and has [wet himself] without noticing
    - the scan after my fall shows a [fractured neck bone] and they said not to move
    - he [fell on his neck] doing a flip and [can't feel his arms]
    - I [injured my back] falling off a wall and [can't move my feet]
  clinical:
    - "[spinal cord injury]"
    - "[C-spine fracture]"
    - "[traumatic paraplegia]"
    - "[C2 fx] transfer"
    - "[neck trauma], [weakness]"
    - "[diving injury], [quadriparesis], collar and blocks on"
    - "s/p fall, [midline cervical tenderness], [bilateral paraesthesia]"
    - "[unstable T12 burst] fx, [sensory level] at umbilicus"
    - "[cervical spine injury]"
    - "thrown from horse, [spinal tenderness], [bilateral leg paralysis]"
  extras: [pins and needles, muscle spasm, nausea, grazed forehead, feeling cold]

- name: deep animal or human bite
  level: URGENT
  system: injury
  ages: [4, 85]
  onset: hours
  pain: [4, 7]
  lay:
    - he was [bitten by a dog] and has [deep punctures] in his forearm
    - a [cat bit my hand] and it's already [red and swollen]
    - he has a [torn cheek] from a [dog bite], the bleeding is under control
    - a [stray dog bit me] and broke the skin, I'm worried about [rabies]
    - he [punched someone's teeth] and the [cut knuckle] is [puffing up]
    - I was [bitten by a bat] that got into the bedroom
    - he had a [chunk taken out] of his calf by a terrier, it's only oozing
    - a [raccoon sank its teeth] into my ankle and drew blood
    - he got a [human bite] in a scuffle that [went through the skin]
    - my [finger won't bend] properly where the [dog's tooth went in]
    - he was [bitten by a monkey] on holiday and hasn't had any jabs
    - a [horse bit my shoulder] and left a [ragged wound]
    - he has a [deep dog bite] on his hand with [torn skin]
    - the [cat's fangs went deep] into my wrist and it's [throbbing and swelling]
  clinical:
    - "[deep dog bite]"
    - "[cat bite] hand, [swelling]"
    - "[fight bite]"
    - "[raccoon bite]"
    - "[facial dog bite]"
    - "[dog bite] forearm, [multiple punctures], bleeding controlled, NVI"
    - "[bat bite], needs rabies PEP and immunoglobulin"
    - "[human bite] over MCP joint, [erythema], [reduced ROM]"
    - "[infected animal bite]"
    - "[stray dog bite] calf, [gaping wound], vaccination unknown"
  extras: [bruising, throbbing, scratches, local swelling, shakiness]

- name: broken ribs or moderate blunt injury
  level: URGENT
  system: injury
  ages: [16, 85]
  onset: hours
  pain: [5, 7]
  lay:
    - he fell against the bath and his [ribs are very sore], he isn't short of breath
    - I think I [cracked a rib] at judo, it [hurts to cough] but my breathing is fine
    - he was in a [crash in town], the airbag fired, and he's walking but [badly bruised]
    - I [came off my bicycle] and my [shoulder and ribs hurt] a lot, helmet is unmarked
    - he [fell off a stepladder] and has [bad back pain], legs working normally
    - my car was [hit side-on] at moderate speed and my [hip and knee throb], I climbed out myself
    - he took a knee to the side and something [clicks in his ribs], colour is good
    - I [slid down four steps] and my [lower back really hurts], no numbness
    - he [fell off his scooter] and is [sore in several places], awake and talking throughout
    - I was [rear-ended fairly hard] and have [strong back pain], I can walk and feel everything
    - he has a [big purple bruise] over his ribs from a fall and [can't lie flat] on it
    - I slipped on the deck and [landed on my ribs], [every twist is painful]
    - he [fell onto a table] and may have [broken ribs], breathing comfortably at rest
    - I was in a [car accident] at about thirty and my [back and ribs ache] badly
  clinical:
    - "[rib injury]"
    - "?[rib fracture]"
    - "[MVC], [back pain]"
    - "[bicycle accident], [multiple contusions]"
    - "s/p [fall], [rib pain]"
    - "[fall onto ribs], [point tenderness], equal air entry"
    - "[MVC 30 mph], airbags deployed, self-extricated, [lumbar pain]"
    - "[fell off stepladder], [thoracic back pain], neuro intact"
    - "[rib fx], no dyspnea"
    - "[moderate-speed RTC], restrained, [shoulder and rib pain], no LOC"
  extras: [bruising, stiffness, muscle spasm, grazes, poor sleep]

- name: assault with facial injuries
  level: URGENT
  system: injury
  ages: [15, 65]
  onset: hours
  pain: [4, 7]
  lay:
    - he was [punched in the face] and his [cheek is very swollen], he wasn't knocked out
    - I got [beaten up] and my [nose is bent], I remember everything
    - he was [jumped] on the way home and has a [black eye] and [sore ribs], fully alert
    - someone [hit my jaw] and my [teeth don't line up], I can breathe and swallow
    - he was [in a fight] and has a [split eyebrow] and a [swollen hand]
    - I was [mugged] and shoved over, my [face is bruised] and my [wrist hurts]
    - he got [headbutted] and his [nose looks broken], talking normally
    - I was [kicked and slapped] and have [bruises all over] my arms, I'm somewhere safe now
    - he says it was just a scrap but he [can't open his jaw] fully
    - I was [assaulted] at work and my [cheekbone feels flat], my sight is fine
    - he was [attacked] outside a club and has a [fat lip] and [loose teeth]
    - I [took a few punches] and my [eye is puffed shut], I stayed on my feet
    - he was [beaten] in a brawl and has a [swollen bruised face], no blackout
    - I was [punched several times] and my [jaw is really painful]
  clinical:
    - "[assault]"
    - "s/p [assault], [facial swelling]"
    - "?[mandible fx]"
    - "[facial injury], [altercation]"
    - "?[zygoma fracture]"
    - "[punched] to face, [periorbital haematoma], vision intact, no LOC"
    - "[alleged assault], [nasal deformity], [multiple bruises], GCS 15"
    - "[hit with fists], [jaw pain], [malocclusion], airway patent"
    - "[physical assault], [facial contusions]"
    - "[assaulted], [L cheek swelling] and [lip lac], A&Ox3"
  extras: [bruising, grazed knuckles, mild headache, shakiness, dried blood]

- name: strangling or sexual assault
  level: EMERGENCY
  system: injury
  ages: [18, 75]
  onset: hours
  pain: [4, 9]
  vitals: [tachycardia]
  lay:
    - he was [strangled] until he [passed out] and has [marks on his neck]
    - I was [choked] during an argument and my [voice is hoarse] now
    - he was [raped] and is [shaking] and can hardly speak
    - I was [sexually assaulted] on my way home tonight
    - he was [held in a chokehold] and now [struggles to swallow]
    - someone [squeezed my throat] and I have [red dots] in my eyes, it's probably nothing
    - he was [beaten with a bat] and [stamped on] and is [barely responding]
    - I was [forced to have sex] and I'm [bleeding] and terrified
    - he had a [cord round his neck] pulled tight by an attacker
    - I was [throttled] at home and they've [threatened to kill me]
    - he was [kicked unconscious] by a gang and left in the street
    - I think I was [drugged and raped] at a party
    - he was [grabbed by the throat] and [choked] until everything went black
    - I was attacked and [strangled] and my [neck is swelling]
  clinical:
    - "[strangulation]"
    - "[sexual assault]"
    - "[DV], [choked]"
    - "[rape], acute"
    - "[severe assault], [LOC]"
    - "[non-fatal strangulation], [petechiae], [hoarse voice], neck bruising"
    - "[sexual assault] tonight, [acutely distressed], SANE paged"
    - "[assault with weapon], [stomped] head and chest, drowsy"
    - "[strangled], [ligature marks]"
    - "IPV, [manual strangulation] with [LOC], [painful swallow]"
  extras: [bruising, trembling, tearfulness, scratches, headache]

- name: dislocated joint or torn tendon
  level: URGENT
  system: injury
  ages: [13, 75]
  onset: hours
  pain: [5, 8]
  lay:
    - he has [popped his shoulder out] again, his hand is warm and moving
    - my [kneecap slid sideways] and [won't go back]
    - he caught a ball badly and his [finger points sideways]
    - I felt a [snap behind my heel] at squash and [can't push off]
    - he has a [dislocated thumb] from a fall at the rink
    - my [knee popped] and [blew up] straight away, I [can't stand] on it
    - he has his [arm hanging oddly] and the [shoulder looks square], feeling is normal
    - I yawned and my [jaw is stuck open]
    - he twisted on the pitch and his [knee is locked] and [won't straighten]
    - my [shoulder came out] of its socket swimming, I can wiggle my fingers
    - he lifted a crate, [felt a rip] and his [biceps has bunched up]
    - my toe is [out of joint] and [sticking up] after I kicked a rock
    - he has [dislocated his shoulder] in a tackle and [can't move it]
    - my finger is [out of its socket] and [looks crooked]
  clinical:
    - "[shoulder dislocation]"
    - "[patella dislocation]"
    - "?[Achilles rupture]"
    - "[locked knee]"
    - "[dislocated finger]"
    - "recurrent [anterior dislocation] R shoulder, NVI, in sling"
    - "pivot injury, [pop], [haemarthrosis], [NWB], ?ACL tear"
    - "[PIP dislocation] L ring finger, closed, sensation intact"
    - "[dislocated kneecap]"
    - "L [shoulder deformity], ?[dislocated], distal pulses present"
  extras: [swelling, muscle spasm, bruising, queasiness, stiffness]

- name: open fracture or limb without circulation
  level: EMERGENCY
  system: injury
  ages: [6, 92]
  onset: minutes
  pain: [8, 10]
  vitals: [tachycardia]
  lay:
    - he broke his leg and the [bone is sticking out]
    - my arm snapped and I can [see the bone] [through the skin]
    - he has a [twisted broken ankle] and the [foot is turning blue]
    - I [broke my elbow] and my [hand is cold] and [white]
    - he has [snapped his thigh bone] and the leg is [swelling fast]
    - my [foot is facing backwards] and I [can't feel my toes]
    - he has a [compound fracture] of the shin with blood soaking his sock
    - my [knee bent backwards] out of joint and the [leg below is dead]
    - he is being very brave but there's [bone poking through] his forearm
    - my [leg is shattered] and there are [bits of bone] in the wound
    - he has a [bent wrist] and we [can't find a pulse] in it
    - my hip is [out of its socket] from the crash and my [foot is numb]
    - he fell and his [shin bone] has [pierced the skin]
    - my [arm is badly broken] and my [fingers are blue] and [numb]
  clinical:
    - "[open fracture]"
    - "[compound tib-fib]"
    - "[femoral shaft fx]"
    - "[fracture], [pulseless limb]"
    - "[open ankle fx]"
    - "[ankle fracture-dislocation], [dusky foot], [absent DP pulse]"
    - "[deformed forearm], [bone exposed], bleeding through splint"
    - "[supracondylar fx] with [neurovascular compromise], hand cold"
    - "[open tibia fracture]"
    - "[gross deformity] R leg, [protruding bone], [foot cool]"
  extras: [sweating, nausea, pale face, shaking, heavy bruising]

- name: splinter or small puncture
  level: ROUTINE
  system: injury
  ages: [4, 85]
  onset: hours
  pain: [1, 3]
  lay:
    - he has a [splinter] in his palm that we can't get out
    - I [stepped on a tack] and it barely went in
    - he was mauled by our kitten, by which I mean [two light scratches]
    - I have a [rose thorn] just under the skin of my thumb
    - he was [nipped by the puppy], which is vaccinated, and it hardly marked him
    - I [pricked my finger] on a clean sewing needle
    - he has a [sliver of wood] under his fingernail
    - my [earring back is stuck] in my earlobe
    - he got a [hamster nip] on the fingertip with one spot of blood
    - I have a few [cactus spines] in my forearm
    - he stabbed his hand with a pencil and there's a [tiny grey dot]
    - I [snagged my finger] on a fish hook, it came straight out and left a [pinprick]
    - he has a [small splinter] in his heel from the decking
    - I [scratched my arm] on a rusty nail and want to check my tetanus is current
  clinical:
    - "[splinter]"
    - "[superficial FB] finger"
    - "[minor puncture wound]"
    - "[cat scratch]"
    - "[embedded earring]"
    - "[wood splinter] R palm, visible, no erythema"
    - "[superficial nip] from own vaccinated dog, skin intact"
    - "[shallow puncture] sole, thumbtack, walking normally, Td due"
    - "[splinter removal]"
    - "[thorn] in L thumb, superficial, no infection"
  extras: [slight soreness, tiny red mark, mild itching, tenderness, small scab]

- name: amputation or crush
  level: EMERGENCY
  system: injury
  ages: [14, 80]
  onset: minutes
  pain: [7, 10]
  vitals: [tachycardia, hypotension]
  lay:
    - he has [cut off two fingers] with the table saw
    - my [hand was dragged] into the machine and it's [mangled]
    - he was [pinned under a tractor] and his [legs are crushed]
    - I've [chopped my thumb off], I have it here in a bag of ice
    - he had his [foot severed] by the ride-on mower
    - a [forklift crushed me] against the wall at the hips
    - he has his [arm hanging off] by a strip of skin
    - the rollers [tore the skin off] my [whole forearm]
    - he was [buried] to the chest when the [trench collapsed]
    - a firework [blew off my fingers] as I lit it
    - he was [savaged by two dogs] and his [arm is torn apart]
    - the jack slipped and the [car fell on me]
    - he [lost his hand] in a press at the factory
    - my [fingers were sliced off] by a circular saw
  clinical:
    - "[traumatic amputation]"
    - "[major crush injury]"
    - "[degloving] R arm"
    - "[mangled extremity]"
    - "[severed thumb]"
    - "table saw, [3 digits amputated], parts on ice"
    - "[pinned by forklift] 40 min, [crushed pelvis] and thighs"
    - "[partial amputation] L foot, mower, [heavy bleeding]"
    - "[hand amputation]"
    - "arm [caught in auger], [extensive crush], [near amputation]"
  extras: [pale skin, sweating, nausea, trembling, dizziness]

- name: head injury in a baby
  level: EMERGENCY
  system: injury
  ages: [0.05, 1.5]
  onset: minutes
  responsiveness: voice
  lay:
    - he [rolled off the table] while being changed and has gone [floppy]
    - he was [dropped on his head] and [keeps vomiting]
    - he has a [squishy swelling] on his skull after a [fall]
    - he [fell from the highchair] and is [hard to rouse]
    - he [went down the stairs] in his stroller and [didn't cry] or move at first
    - he was [shaken] and now he is [limp] and [staring]
    - he [hit his head] and his [soft spot is bulging]
    - he is very quiet since he [fell on the tiles] and [won't wake to feed]
    - he was [accidentally dropped] onto concrete and [started twitching]
    - he has a [high-pitched scream] since his [head was knocked] and can't be settled
    - he had a [television fall] on his head and is [pale and sleepy]
    - he has [unexplained bruises] on his head and ears and is [drowsy]
    - he [fell off the counter] onto his head and is [unusually sleepy]
    - he [banged his head] falling out of the cot and is [floppy] and [being sick]
  clinical:
    - "[head injury], [lethargic]"
    - "[boggy scalp swelling]"
    - "?[NAI], [head trauma]"
    - "[dropped], [bulging fontanelle]"
    - "?[shaken], [floppy]"
    - "[fall from changing table], [vomiting x3], [drowsy]"
    - "[dropped onto tile], [LOC], [parietal haematoma], poor tone"
    - "[unexplained facial bruising], [reduced responsiveness], safeguarding alerted"
    - "[headstrike], [limp], [pale]"
    - "[fall from highchair], [boggy haematoma], [difficult to rouse]"
  extras: [pale skin, poor feeding, weak cry, scalp bruise, irritability]

- name: electric shock or lightning
  level: EMERGENCY
  system: injury
  ages: [5, 75]
  onset: minutes
  pain: [4, 9]
  vitals: [tachycardia]
  lay:
    - he [touched a power line] with a ladder and was [thrown backwards]
    - I got a [big electric shock] and my [heart is skipping]
    - he was [struck by lightning] on the golf course
    - I [couldn't let go] of the [live wire] and then I [blacked out]
    - he was [electrocuted] at the fuse box and is [dazed]
    - I took a [high-voltage jolt] and feel okay, just [burns on both hands]
    - he fell on the [live rail] and has [scorched holes] in his hand and foot
    - I [drilled into a cable] and the [current crossed my chest], which still [feels tight]
    - he got [zapped by the mains] while soaking wet and [collapsed]
    - "[lightning hit me] under a tree and my [legs are numb]"
    - he [bit a power cord] and [went stiff] and his [mouth is burnt]
    - an [arc flash] at the substation [blew me off] my feet
    - he had an [electric shock] from a machine and [passed out]
    - I was [shocked by overhead cables] and have [chest pain] and a [burnt palm]
  clinical:
    - "[electrocution]"
    - "[lightning strike]"
    - "[high-voltage injury]"
    - "[electric shock], [LOC]"
    - "[electrical injury], [arrhythmia]"
    - "[11 kV contact], [entry and exit burns], on monitor"
    - "[mains shock] hand to hand, [palpitations], [chest tightness]"
    - "[arc flash], [thrown 3 m], amnesic to event"
    - "[high-voltage shock]"
    - "[electrocuted] at work, [syncope], [irregular pulse], hand burns"
  extras: [tingling, muscle aches, ringing ears, headache, shakiness]

- name: venomous bite or sting
  level: EMERGENCY
  system: injury
  ages: [3, 85]
  onset: minutes
  pain: [5, 10]
  vitals: [tachycardia, hypotension]
  lay:
    - he was [bitten by a rattlesnake] and his [leg is swelling fast]
    - a [snake bit me] and my [lips are tingling] and my [eyelids droop]
    - he has [two fang marks] on his ankle and [keeps vomiting]
    - an [adder got me] on the hand and the [swelling is climbing] my arm
    - he was [stung by a scorpion] and is [drooling] and [jerking]
    - a [black widow bit me] and I have [agonising cramps] and [pouring sweat]
    - he trod on a [copperhead] and it [struck his calf]
    - I was [bitten by a cobra] at the reptile house, I feel all right so far
    - he was [stung by box jellyfish] and is [gasping]
    - since the [snakebite] my [gums are bleeding] and I [feel faint]
    - he was [swarmed by hornets], [over a hundred stings], and is [going woozy]
    - a [funnel-web spider] bit my toe and my [tongue is twitching]
    - he was [bitten by a viper] and is [sweaty] and [dizzy]
    - a [poisonous snake] bit my foot and it's [turning purple] up to the knee
  clinical:
    - "[snakebite]"
    - "[envenomation]"
    - "[rattlesnake bite]"
    - "[scorpion sting], [neurotoxicity]"
    - "[needs antivenom]"
    - "[pit viper bite] R hand, [rapidly progressing oedema]"
    - "[brown snake bite], [ptosis], [coagulopathy], pressure bandage on"
    - "[black widow bite], [rigid abdomen], [diaphoretic], severe pain"
    - "[venomous snake bite]"
    - "[copperhead bite] L ankle, [fang marks], [spreading swelling]"
  extras: [nausea, sweating, metallic taste, bruising, blurred vision]

- name: minor knock to the face
  level: ROUTINE
  system: injury
  ages: [4, 60]
  onset: hours
  pain: [1, 4]
  lay:
    - he caught a ball in the face and has a [fat lip], his teeth are fine
    - I [bumped my nose] on a glass door, it's straight and I can breathe through it
    - he has a [shiner] from a stray elbow and sees normally
    - I [bit my cheek] when the bus jolted and it's [a little sore]
    - he looked like a horror film after [biting his lip] but the bleeding soon stopped
    - the dog's tail whacked me and I have a [small bruise] under my eye
    - he has a [scratched cheek] from a twig
    - I took a [light knock] to the jaw sparring and can chew as usual
    - he got a [bruised chin] on the side of the pool and carried on swimming
    - my glasses were knocked and left a [little graze] on my nose
    - he has a [tender ear] from a frisbee, no swelling and hearing fine
    - I walked into a lamp post and have a [red mark] and hurt pride
    - he has a [slightly swollen lip] from bumping into a chair, otherwise fine
    - I have a [bruised cheek] from a tennis ball, no headache or blurry vision
  clinical:
    - "[lip contusion]"
    - "[minor facial bruise]"
    - "[nasal contusion]"
    - "[facial abrasion]"
    - "[black eye], vision normal"
    - "[bumped nose], no deformity or septal haematoma"
    - "[small inner lip cut], dentition intact, no LOC"
    - "ball to cheek, [mild swelling], no bony tenderness"
    - "[cheek contusion]"
    - "[bruised chin], normal bite, no lac, alert"
  extras: [mild swelling, tenderness, slight redness, small graze, stinging]

- name: old injury slow to settle
  level: ROUTINE
  system: injury
  ages: [12, 85]
  onset: weeks
  pain: [1, 4]
  lay:
    - he sprained his ankle a while back and it [still aches] after sport
    - my [wrist is stiff] now that the cast is off
    - he broke his leg years ago and the spot [twinges in cold weather]
    - my [tailbone is still tender] on hard chairs from an old slip
    - he has a [thickened knuckle] from a finger he jammed last season
    - I was run over years ago and would like physio for the [same old stiffness]
    - he has a [small firm lump] where a bruise used to be
    - my [shoulder still clicks] from a tumble ages ago, I can use it fully
    - he has an [itchy scar] from a burn that healed long ago
    - my [toenail is lifting] where I once dropped a brick on it
    - he can feel the [old screws] in his ankle when his [boot rubs]
    - my [knee niggles] from an old skiing injury, it's slowly improving
    - he has [lingering soreness] in his thumb from an old sprain
    - my [elbow still aches] a little from a knock that has otherwise healed
  clinical:
    - "[old ankle injury]"
    - "[post-cast stiffness]"
    - "[residual wrist pain]"
    - "[coccyx pain], chronic"
    - "[scar discomfort]"
    - "[persistent ache] after old sprain, FWB, wants physio"
    - "healed radius fx, [mild stiffness], no new trauma"
    - "remote MVC, [ongoing shoulder ache], unchanged, full ROM"
    - "[old knee injury]"
    - "[lingering finger soreness], prior XR negative, improving slowly"
  extras: [stiffness, clicking, mild tenderness, weather ache, tightness]

- name: frostbite
  level: URGENT
  system: injury
  ages: [14, 80]
  onset: hours
  pain: [4, 8]
  lay:
    - he has [white waxy fingertips] after hours in the snow, he's warm and alert now
    - my [toes are blistered] and [numb] since the winter hike
    - he lost a glove skiing and has [frostbite] on three fingers
    - my [ears froze] at the bus stop and now they're [swollen and blistering]
    - he slept out in the frost and his [toes are hard] and [pale], talking normally
    - my [fingers burn terribly] as they thaw and are [turning blotchy]
    - he held dry ice and has a [blistered cold burn] on his palm
    - I thought it was just the cold but my [fingertips stayed numb] and have [puffed up]
    - he has a [frostbitten nose] with a [grey patch] on the tip
    - my [feet are swollen] and [raw] from days in freezing wet boots
    - he came in from ice fishing with [clear blisters] on his [frozen fingers]
    - an ice pack left a [hard white patch] on my knee that's [blistering]
    - he has [frostbitten toes] that are [swollen] and [very painful]
    - I think I have [frostbite], my [fingers are blistered] after shovelling snow
  clinical:
    - "[frostbite]"
    - "[cold injury] fingers"
    - "[frostbitten toes]"
    - "[trench foot]"
    - "[cold burn], [blistered]"
    - "[frostbite] 3 digits, [clear bullae], core temp normal"
    - "[cold exposure], [waxy numb toes], alert, for rewarming"
    - "[frostbite both ears], [oedema], [painful on thawing]"
    - "[frostbite] R hand"
    - "[superficial frostbite] L foot, [blistering], pedal pulses present"
  extras: [tingling, throbbing, swelling, stiffness, chapped skin]
