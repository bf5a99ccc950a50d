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
    - I [sprained my ankle] jogging and can still walk on it
    - he [hurt his knee] playing tennis but is walking around fine
    - my [ankle gave way] on a cobble and is [slightly swollen], I walked here
    - he [cockled over] on the path and is [limping a little]
    - I [overstretched a ligament] in my knee at yoga, only sore when squatting
    - he [ricked his ankle] hiking and carried on to the top
    - my [foot turned inwards] on the treadmill, it's [achy] but holds me up
    - he [jarred his knee] jumping off a wall, bends and straightens it normally
    - I [strained my knee] gardening, ice and ibuprofen are helping
    - he has a [puffy outer ankle] from badminton and is bearing weight
    - I [did my ankle in] at five-a-side but drove and walked afterwards
    - he [pivoted awkwardly] at lacrosse, his [knee is achy] but doesn't buckle
    - I [slid off my sandal] and my [arch is sore], walking is manageable
    - he has a [mild sprain] from gymnastics and wants an ace wrap
    - my [inner knee smarts] after a slow twist skiing, it feels stable
    - he [stepped wrong] off the curb and is [favoring one foot] slightly
    - I [pulled something] in my ankle doing lunges, I can tiptoe okay
    - he has a [dodgy knee] after twisting it bowling, manages stairs fine
    - I [torqued my knee] swinging a golf club and finished the round
    - he [crocked his ankle] in a rabbit hole but strolled back unaided
    - my [ankle wobbled] on uneven ground and is [faintly bruised], no trouble standing
    - he [overextended his knee] a bit at karate and just needs a support
    - I stepped in a rabbit hole on the dog walk and my [ankle] is [a touch swollen], but I finished the loop and drove home
    - he [wrenched his knee] a little dancing at a wedding, it bends fully and he's managing stairs with a support bandage
    - the [purple bruise] on my [ankle] looks horrific and scared me, yet it hardly hurts and I did a full shift on my feet
    - while playing badminton my [ankle got twisted], [slight swelling] is there but I am walking to the bus stop without support
    - he went down like he'd been shot at basketball, then got up and played on, now his [ankle is tender] and he's walking fine
    - I [turn my foot] on the stair two days before, [small pain] outside the ankle, with ice it is better and I can stand on it
    - I was convinced I'd shattered my [knee] on the ski slope, but there was no pop and it's just [mildly sore] when I squat
    - his [ankle] is [a bit tight] in his trainer after he landed awkwardly off a low step, he can hop on it without complaint
    - he [rolled his ankle] hiking and it's [slightly swollen], he can put weight on it
    - I [twisted my knee] in the garden and it's [a little sore] to walk on
  brief:
    - I [twisted my ankle], can walk
    - he has a [mild sprain]
    - '[slight ankle sprain]'
    - my knee is [slightly sprained]
    - he [rolled his ankle], walking fine
    - '[tweaked knee], still walking'
    - I have a [minor sprain]
    - his ankle is [a bit sore]
  clinical:
    - '[ankle sprain]'
    - R [ankle injury], ambulatory
    - '[twisted knee]'
    - L [ankle pain]
    - s/p [twisted foot]
    - '[inversion injury] L ankle, [mild swelling], FWB'
    - '[knee sprain] at football, full ROM, stable joint'
    - '[rolled ankle], no bony tenderness, Ottawa neg, NVI'
    - '[sprained ankle]'
    - '[knee strain]'
    - '[foot sprain]'
    - '[lateral ligament sprain]'
    - '[turned ankle]'
    - '[minor knee injury]'
    - '[midfoot strain]'
    - '[mild ankle swelling], twisted'
    - '[grade 1 ATFL sprain], weight bearing'
    - '[MCL strain], no laxity or effusion'
    - '[eversion injury], malleoli nontender, walking'
    - '[tweaked knee], Lachman negative, steady gait'
    - '[ankle STI], XR negative, WBAT'
    - '[supination injury], [mild limp], for tubigrip'
    - '[knee twist], SLR intact, mobilising independently'
    - '[deltoid ligament strain], [minimal edema], ambulating'
    - '[sprained R knee]'
    - '[twisted ankle] on stairs, weight bearing, no deformity'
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
    - I [sliced my fingertip] chopping onions, it's small and has quit bleeding
    - he has a [little cut] on his knee from a sharp stone
    - a glass broke washing up and left a [slight cut] on my palm
    - he [snipped his skin] with nail clippers and it bled for a minute
    - I have a [surface cut] from a potato peeler, movement and feeling normal
    - he [nicked his toe] on a seashell and it's already clotted
    - my craft knife slipped and made a [neat shallow slit], barely bleeding
    - he has a [half-inch cut] on his forehead, edges together, acting normally
    - I [cut my heel] on a tile edge, it's only skin deep
    - he got a [teeny gash] from a penknife and a tissue stopped it
    - the mandoline [shaved my thumb] slightly and it's dry under the gauze
    - he has a [boo-boo] on his pinky from a soda can
    - I [snicked my wrist] accidentally on cardboard, just a thin red line
    - he [scratched his arm] on sheet metal, not deep and not gaping
    - my [small wound] from the secateurs might need a butterfly strip
    - he has a [wee cut] on his earlobe from the barber
    - I [cut my leg] on a fence wire, short, clean and closed over
    - he [broke the skin] on a zipper and lost a drop of blood
    - I have a [minor slice] on my index finger from the foil box
    - he [cut his hand] opening a parcel, it's tiny and he grips fine
    - my razor left a [hairline cut] on my ankle that [stings slightly]
    - he has a [small flap] on his knuckle from a screwdriver, bleeding's finished
    - I caught my knuckle on the cheese grater and there's a [little slice], it stopped after a minute with kitchen roll
    - he got a [small nick] from the edge of a yoghurt lid, it's washed, dry under a plaster and he's wiggling everything
    - the sink looked like a crime scene but it's a [tiny shaving cut] on my chin and it's already sealed over
    - I got one [small cut] on the finger while chopping onions, bleeding has stopped and movement is full, which ointment to apply
    - he screamed blue murder over a [paper cut] from a birthday card, you can hardly see it now and it's not bleeding
    - I opened a parcel and the scissors made [short scratch] on my hand, not deep, edges are together and I feel all fingers
    - I'm nervous about a [shallow slit] on my thumb from a clean glass, no gaping, no numbness, and my tetanus shot is current
    - he [snagged his shin] on a drawer corner and has a [thin cut] shorter than a fingernail, a Band-Aid took care of it
    - he got a [little cut] on his toe from a shell, it barely bled
    - I [sliced my fingertip] on a broken glass, it's small and not bleeding now
  brief:
    - I have a [small cut]
    - he has a [paper cut]
    - '[tiny cut] on finger'
    - I [nicked my thumb]
    - his [little cut] stopped bleeding
    - '[minor cut]'
    - he [cut his finger] slightly
    - got a [shallow cut] shaving
  clinical:
    - '[finger laceration]'
    - '[minor lac]'
    - '[superficial cut] L hand'
    - '[chin lac]'
    - '[skin tear]'
    - '[1 cm lac] R thumb, bleeding controlled, NVI'
    - '[small scalp lac], no LOC, edges well approximated'
    - '[superficial wound] forearm, tendons intact, for steri-strips'
    - '[superficial laceration]'
    - '[cut finger]'
    - '[simple laceration] forearm'
    - '[small hand wound]'
    - '[thumb nick]'
    - '[minor incised wound]'
    - '[eyebrow lac], small'
    - '[shallow toe cut]'
    - '[0.5 cm cut], hemostatic, for Dermabond'
    - '[linear lac] shin, epidermal only'
    - '[fingertip lac], flexion and sensation normal'
    - '[kitchen knife nick], clean, tetanus UTD'
    - '[tiny avulsion] finger pad, bleeding stopped'
    - '[non-gaping wound] knee, suitable for glue'
    - '[category 1 skin tear], flap viable'
    - '[razor cut], accidental, no closure needed'
    - '[small thumb laceration]'
    - '[shallow lac] to shin, haemostasis achieved, tetanus UTD'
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
    - he was in a [serious car accident] and is [badly hurt]
    - I [slammed into the barrier] on the interstate and [can't breathe properly]
    - he [collided with a lorry] and is [slumped] over the wheel
    - my [car is upside down] in a ditch and I'm [bleeding] and [stuck]
    - he [wrapped his car] round a pole doing ninety
    - a [wrong-way driver] hit me at [full speed] and [everything hurts]
    - he needed the [jaws of life] after the [wreck]
    - I [totaled my SUV] at eighty and was [knocked unconscious]
    - he [drove off an embankment] and the [roof caved in]
    - the [dashboard crushed my legs] when we [ploughed into a bridge]
    - he was a passenger in a [horrific smash] and is [drifting in and out]
    - I [spun out] on the dual carriageway and have [severe belly pain]
    - he was [catapulted] from the back seat in a [fast collision]
    - a [semi jackknifed] onto my car and I'm [coughing blood]
    - he was in a [fatal crash] and is [covered in blood]
    - our [coach toppled] down a ravine and I [can't move]
    - he was [street racing] and [hit a building], the car is in pieces
    - a [train hit my car] at the level crossing
    - he fell asleep driving and [veered into oncoming traffic], now he's [unresponsive]
    - I walked away from a [hundred mph crash] but I'm [getting faint]
    - he was [dragged from the wreckage] after his jeep [somersaulted]
    - I was [broadsided] by a speeding van and have a [seatbelt bruise] and [breathlessness]
    - he [hit a tree] at full speed on the bypass, the front is all caved in and he's [groaning and bleeding] behind the wheel
    - I climbed out by myself so it can't be too bad, but we [flipped on the freeway] and my [stomach hurts] under the belt mark
    - his car [collided with a lorry] on the expressway and he was [thrown through the windscreen], please send ambulance fast
    - I got [T-boned at speed] by a pickup, the door is [crushed into my hip] and I can't get out
    - he says he's only shaken after [smashing into the barrier] in the fast lane, but he's [very pale] and keeps asking what happened
    - we [left the road] going flat out and I'm [hanging upside down] in my seatbelt, my [neck hurts] and I smell petrol
    - he was in the back in a [motorway pile-up], the firemen are cutting the roof off and he's [barely awake]
    - bit of a prang, I [met a van head-on] at motorway speed and I [can't feel my legs], otherwise not too bad
    - '[car flipped] he [trapped] help'
    - '[head on crash] motorway [cant move]'
    - bad [acident] he [thru windscreen]
    - '[hit tree] 70mph... [bleeding]... stuck'
    - '[car rolld] he [not talkin]'
    - he was in a [high-speed collision] and is [badly hurt] all over
    - my car was [crushed by a lorry] and I'm [pinned] and [bleeding heavily]
  brief:
    - he was in a [serious crash]
    - '[bad car crash], [people trapped]'
    - my [car flipped over]
    - I [crashed at high speed]
    - he's [trapped] in the [wreck]
    - '[head-on collision]'
    - I [crashed] and I'm [badly hurt]
    - he was [thrown from the car]
  clinical:
    - '[high-speed MVC]'
    - '[rollover MVA]'
    - '[polytrauma]'
    - '[major trauma], RTC'
    - '[trauma activation]'
    - unrestrained driver, [ejected], [multiple injuries], collared by EMS
    - '[head-on RTA] 60 mph, [prolonged extrication], [seatbelt sign]'
    - s/p MVC, [unstable pelvis], binder on, [FAST positive]
    - '[high-energy collision]'
    - '[RTC with entrapment]'
    - '[multisystem trauma]'
    - '[level 1 trauma]'
    - '[high-velocity motor vehicle accident]'
    - '[vehicle rollover]'
    - '[major road traffic collision]'
    - '[car vs tree], 110 km/h, [unresponsive]'
    - MVC, [death in same vehicle]
    - '[T-bone], [18 inch intrusion], [hypotensive]'
    - HEMS inbound, [car vs HGV], [intubated]
    - '[rapid deceleration], [flail chest], highway speed'
    - '[frontal impact] 70 mph, [steering column deformed]'
    - '[multi-vehicle pileup], [hemoperitoneum], [GCS 9]'
    - '[code red trauma], unbelted passenger'
    - '[MVC with ejection]'
    - '[high-speed rollover], [entrapment], [chest and abdo trauma]'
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
    - I think I [broke my wrist], it's [swollen] and I [can't turn it]
    - he has [broken his leg] playing football, toes are warm and wiggling
    - my [forearm is bowed] like a banana after a fall, feeling is normal
    - he came off the bunk bed and is [cradling his arm], which [looks deformed]
    - I [busted my ankle] and it's [black and blue] and [huge]
    - he has a [kink in his arm] where there shouldn't be one
    - I [felt a crunch] below my knee and [can't walk] at all
    - he [fractured his elbow] rollerblading and needs a cast
    - my [hand is misshapen] from punching a wall and the [knuckle has sunk]
    - he jumped from a swing and [refuses to walk], his [shin is swelling]
    - I landed on my outstretched hand and my [wrist is zigzagged]
    - he has a [drooping shoulder] and a [step in his collarbone] after judo
    - I [cracked my kneecap] on the pavement and [can't lift my leg]
    - he has a [greenstick break] and was sent over for plaster
    - my [heel is massively swollen] from jumping down and I [can't bear weight]
    - he [yelps] if we touch his [lopsided wrist], no wound anywhere
    - my [foot is broken] I think, I had to crawl indoors
    - he [heard his arm go] while arm wrestling and it's [useless] now
    - I've [bust my forearm] snowboarding and it's [at an angle], fingers move
    - he has a [suspected fracture] from cheerleading and is in a homemade splint
    - I [felt the bone shift] in my lower leg, skin intact, foot pink
    - he got kicked on the fibula, [heard it break] and was stretchered off
    - I slipped on the ice and put my hand out, now my [wrist is a funny shape] though I can feel and wiggle my fingers
    - he came off the trampoline and [won't use his arm], it's [swelling above the elbow] but his hand is warm and the skin's unbroken
    - I fell from the scooter at slow speed and my [ankle is very swollen], I am [unable to stand] on it, no other injury
    - he wiped out skateboarding and [heard his forearm snap], we've tied it up in a scarf and his fingers look normal
    - I missed the bottom step and my [shin went crunch], frozen peas haven't helped and I [can only hop], toes are nice and pink
    - his [leg is purple and puffy] above the ankle after a bad tackle, he had to be [carried off] but can move his toes
    - I fall from chair when changing lamp, my [arm is little crooked] and [hurts much to turn], no blood and I did not hit head
    - the dog yanked me over in the park and I [can't lift my arm], there's a [grating feeling] in the bone but no numbness
    - he tripped and his [wrist looks broken], it's [swollen and deformed]
    - I came down hard on my ankle, it's [hugely swollen] and I [can't walk]
  brief:
    - I [broke my arm]
    - he [broke his leg]
    - '[broken wrist]'
    - my [ankle is broken]
    - his [arm looks broken]
    - '[fractured foot], [can''t walk]'
    - he has a [broken ankle]
    - I think my [wrist is broken]
  clinical:
    - '[wrist deformity]'
    - '[ankle fx]'
    - '[closed tibia fracture]'
    - ?[fractured humerus]
    - '[displaced clavicle fx]'
    - FOOSH, [deformed R forearm], radial pulse present, closed
    - L ankle [gross swelling], [unable to weight bear], NVI
    - sent by clinic, [distal radius fx], needs reduction
    - '[Colles fracture]'
    - '[broken arm]'
    - '[tibial plateau fx]'
    - '[bimalleolar fracture]'
    - '[radial head fracture]'
    - '[broken ankle]'
    - '[olecranon fx]'
    - '[dinner fork deformity], CSM intact'
    - '[angulated radius and ulna], closed, well perfused'
    - '[Weber B] on XR, [non-weight-bearing]'
    - '[proximal humerus fx], collar and cuff'
    - '[bony crepitus] lower leg, pulses palpable'
    - '[greenstick fx], [guarding arm], needs manipulation'
    - '[displaced metacarpal fracture], [rotational deformity]'
    - '[spiral fibula fx], splinted, compartments soft'
    - '[closed forearm fracture]'
    - fell on elbow, [obvious deformity], CSM intact, splinted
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
    - I [knocked my knee] on the desk and it's [a bit tender]
    - he [hit his funny bone] and it's fine now apart from a [dull ache]
    - I [pinched my finger] in a gate, it's [red] but bends fully
    - he had his [foot trodden on] at a dance and walks normally
    - a shopping trolley [clipped my heel] and it's [mildly sore]
    - he [staved his pinky] at dodgeball and can make a fist
    - I [bashed my forearm] moving furniture, no swelling and I can carry things
    - he got a [charley horse] from a knee to the thigh, jogging already
    - I [barked my shin] on the tow bar, it's only an [egg-shaped bump]
    - he took a [baseball to the arm] and is still throwing
    - my [big toe throbs] a little after I kicked the doorstep
    - he [trapped his fingertip] in a toy box and has a [blood blister]
    - I [tweaked my wrist] doing push-ups, typing is no problem
    - he [dinged his ankle bone] on a pedal and kept riding
    - I [dropped a book] on my instep and it's [slightly discoloured]
    - he [rapped his knuckles] on the counter and uses the hand as usual
    - I [caught my hip] on the table corner, just [sore to press]
    - he [mashed his thumb] with a dumbbell lightly, it looks normal and moves
    - my [ring finger aches] after the dog lead tugged it, nothing's crooked
    - he got a [hockey stick whack] on the calf and skated on
    - I [clonked my kneecap] getting out of the car, no limp
    - he [jolted his shoulder] on a doorway and raises it overhead easily
    - I walked into the tow bar and have a [bruise on my shin], a bit tender to poke but I did the whole supermarket afterwards
    - he [clonked his knee] on the coffee table, had a moan and a bag of peas, and is now running up and down stairs
    - my [hand got bumped] on the almirah yesterday, [slight blue mark] is there but I can write and hold everything properly
    - I screamed blue murder when I [whacked my funny bone], but the tingle went in a minute and it bends and straightens perfectly
    - he caught a softball on the thigh and the [purple patch] has me worried, though it's small and he finished the game without limping
    - I was sure I'd shattered my foot when a [tin landed on it], but there's barely a mark and I can hop on it
    - I [hit my arm] to the bus door, there is [small pain] only when I press, no swelling, I carry my bag normal
    - his [finger got a knock] from the drawer this morning, it's [slightly pink] but straight, and he's been playing the piano since
    - he [knocked his knee] on a desk and it's [mildly bruised]
    - I [pinched my finger] in a gate, it's [sore] but I can make a fist
  brief:
    - I [stubbed my toe]
    - he [bumped his elbow]
    - '[bruised shin]'
    - I [banged my knee], walking fine
    - he [jammed his finger], bends fine
    - '[small knock] on the arm'
    - he has a [stubbed toe]
    - my elbow is [a bit bruised]
  clinical:
    - '[toe injury]'
    - '[jammed finger]'
    - '[wrist sprain]'
    - R [hand injury], minor
    - '[elbow contusion]'
    - '[subungual haematoma] L thumb, no deformity, full ROM'
    - '[stubbed 5th toe], [mild bruising], normal gait'
    - '[soft tissue injury] forearm, NVI, using limb freely'
    - '[finger contusion]'
    - '[stubbed toe]'
    - '[thumb sprain]'
    - '[minor foot injury]'
    - '[shin contusion]'
    - '[bumped knee]'
    - '[minor arm injury]'
    - '[bruised fingernail]'
    - '[knock to elbow], full extension, nontender bone'
    - '[pinched digit], no deformity, tendons working'
    - '[quad contusion], ambulating without difficulty'
    - '[mild wrist strain], snuffbox nontender'
    - '[finger hyperextension], stable, buddy taped'
    - '[hallux bruise], object dropped, weight bearing'
    - '[shoulder contusion], full abduction, XR clear'
    - '[low-energy blow] to hand, grip normal'
    - L [finger injury]
    - '[foot contusion], dropped book on it, ambulating well'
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
    - '[clear fluid] is running from my ear since I [smashed my skull] on the tiles'
    - he took a [blow to the head] and then [had a fit]
    - I was [unconscious for minutes] after the tackle and my [headache keeps worsening]
    - he [banged his head] and now [one pupil is bigger] than the other
    - a bat [struck my temple] and there's a [dent] and my [speech is slurring]
    - he seemed fine after the [head knock] but now he's [confused] and just wants to sleep
    - since I [bashed my head] my [arm has gone weak] and I [see double]
    - he was [kicked in the head] by a horse and is [bleeding from his ear]
    - it was only a [bump on the head] but I [can't stay awake]
    - he fell and [hit his head] and [won't wake up]
    - I [hit my head] and have [thrown up five times] since
    - he is [out cold] and [snoring] after his [skull struck the kerb]
    - a [brick hit my head] and I'm [getting sleepier] and [muddled]
    - he has been [convulsing] since [slamming his head] on the ice
    - I [can't remember anything] since the [head blow] and [keep blacking out]
    - he has [raccoon eyes] and [watery fluid dripping] from his nose after falling
    - my [skull feels caved in] where the hammer landed
    - he [doesn't know his name] after being [clubbed over the head]
    - the scan shows a [brain bleed] from when I fell
    - he has [bruising behind his ear] after a fall and is [groggy]
    - I [smacked my head] and now [one side is numb] and I [stagger]
    - he [split his head open] and is [slipping in and out]
    - a golf ball [struck my skull] and I'm [losing my sight]
    - he has turned [aggressive and incoherent] since [whacking his head]
    - I [hit my head] last week and am [increasingly confused] and [unsteady]
    - he took a [knockout punch] and only [moans] when we shake him
    - my [head hit the ground] and the [pain is unbearable], I'm [projectile vomiting]
    - he [went rigid] with his [eyes rolled back] after a [helmet collision]
    - a [tree limb hit] my head and my [words come out jumbled]
    - he has a [head wound] with [brain showing]
    - he [nutted the dashboard] and his [face is drooping], he's [barely rousable]
    - he came off the ladder [head first] onto the patio and now he's snoring strangely and [won't open his eyes]
    - I took a bit of a [knock to the skull] on the ice, and there's [clear fluid] dripping from my ear, should I just rest
    - he fell from the scooter without helmet and [head hit the divider], he is [vomiting again and again] and not recognising us
    - he [wiped out] on his skateboard, was [out cold] for five minutes, and now one [pupil is huge]
    - I'm on blood thinners and [clonked my head] on the hearth, nothing much to see but the [headache's building] and my words come out slurred
    - he seemed all right after the cricket ball [struck his temple], he's just got [very sleepy] and one arm has gone floppy
    - heavy pipe [fell on my head] at the work, there is [soft dent] in the bone and I see two of everything
    - he tumbled down the whole staircase and [smashed his head], now he's [having a fit] at the bottom, oh god hurry
    - he [hit hed] [wont wake]
    - his [skull dented] [blood from ear]
    - he [banged head] [keeps pukin] [drowsey]
    - bat 2 his head... [fitting]
    - he [head smashed] [pupils uneven]
    - he [fell on his head] and is [groggy] and [throwing up repeatedly]
    - I [hit my head] hard, [blacked out] and am getting [more muddled]
  brief:
    - he [hit his head], [won't wake]
    - '[serious head injury]'
    - I [hit my head], [keep vomiting]
    - he [cracked his skull]
    - '[head injury], [unconscious]'
    - '[banged my head], I''m [very drowsy]'
    - he's [confused] after [hitting his head]
    - I [fractured my skull]
  clinical:
    - '[severe head injury]'
    - '[SDH]'
    - '[skull fracture]'
    - '[head trauma], [AMS]'
    - '[traumatic ICH] transfer'
    - '[head strike], [prolonged LOC], [GCS 11], vomiting x4'
    - '[TBI], [unequal pupils], combative on scene per EMS'
    - fall, [Battle sign], [CSF otorrhoea], increasingly drowsy
    - '[subdural hematoma]'
    - '[extradural haemorrhage]'
    - '[epidural hematoma]'
    - '[traumatic brain injury], severe'
    - '[basilar skull fx]'
    - '[traumatic SAH]'
    - '[depressed cranial fracture]'
    - '[cerebral contusion]'
    - '[head injury], [falling GCS], lucid interval'
    - '[post-traumatic seizure], still obtunded'
    - '[blown pupil], [posturing] after [cranial trauma]'
    - '[haemotympanum], [CSF rhinorrhea] post fall'
    - '[EDH] with [midline shift], neurosurgery aware'
    - '[blunt head trauma], [intractable emesis], [somnolent]'
    - '[diffuse axonal injury], unresponsive'
    - '[headstrike], new [hemiparesis], [Cushing triad]'
    - '[subdural hematoma] s/p fall'
    - '[head injury] with [seizure], [GCS falling] en route'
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
    - he [fell in the kitchen] and [can't stand] because of his hip, wide awake
    - I think I've [fractured my hip], I caught my slipper on the mat
    - he [toppled over] his cane and his [foot points outwards], talking sensibly
    - I [slipped on ice] and the [top of my thigh] is too painful to move
    - he [fell transferring] from his wheelchair and [cries out] when we roll his hip
    - my zimmer frame slid away and now I [can't lift my leg]
    - he [fell off the commode] onto his hip and [won't walk], head untouched
    - I [tripped on the step] and my [replacement hip] [won't take weight]
    - he has a [big hip bruise] from falling and [can't leave his chair]
    - the dog [pulled me over] and my [hip is throbbing], I can't rise
    - he has brittle bones, [landed on his hip] and is [unable to walk]
    - I [fell in the shower] and [shuffled on my bottom] to the phone, hip's bad
    - he [overbalanced] reaching a shelf and has pain [deep in his buttock], can't stand
    - I [came a cropper] in the garden and [can't move my hip]
    - he has been [stuck in bed] with [hip pain] since [tripping]
    - my [hip crunched] when I [skidded on wet lino], my mind is clear
    - he [fell getting dressed] and his [leg has rolled sideways], otherwise himself
    - I [caught my toe] on a cord, fell, and [every step stabs] my groin
    - he [sat down hard] on the floor and his [hip joint is agony] to move
    - the mobile x-ray found a [cracked pelvis] after my little trip
    - he [had a spill] on the porch and [drags his leg], clutching his hip
    - I [slipped off the kerb] and needed lifting, my [hip won't bear me]
    - I went down on the patio pegging out washing and my [hip won't take weight], my neighbour's got me warm and my head's fine
    - he missed the chair and [landed on his side], now he [can't raise that leg] but he's alert and asking for tea
    - he [slipped on wet tiles] after his bath and is having [pain in hip joint], not able to stand, no head injury
    - I took a [little tumble] over the cat and there's a [sharp groin pain] whenever I try to step with my frame
    - he [fell on the ice] by the mailbox an hour ago, we got him indoors but he [yelps moving his hip], he never blacked out
    - I [fell from the bed] on my left side and the [top of thigh hurts] too much for walking, I remember everything
    - his [foot is turned outwards] since he [toppled off the step], he's comfortable lying still and knows exactly what's going on
    - my slipper caught on the stair rod and I [came down hard], I'm on the sofa now with a [bruised hip] and [can't walk]
    - he [fell in the kitchen] and [can't stand] for the [hip pain], no head knock
    - I [slipped on wet leaves] and my [hip is too painful] to walk on
  brief:
    - I [fell] and [hurt my hip]
    - he [fell], [hip hurts badly]
    - '[broken hip]'
    - I [slipped], [can't stand] on hip
    - he may have [broken his hip]
    - '[hip pain] after a [fall]'
    - his [hip's too sore] since [falling]
    - I [tripped], [hip is very painful]
  clinical:
    - s/p [fall], [hip pain]
    - ?[NOF fracture]
    - '[hip fx]'
    - '[fall], [unable to ambulate]'
    - '[pubic ramus fracture]'
    - '[mechanical fall], L leg [shortened and rotated], A&Ox4'
    - '[GLF] at nursing home, [R hip pain], no headstrike'
    - '[trip and fall], [groin pain], NWB, no anticoagulants'
    - '[fractured neck of femur]'
    - '[femoral neck fx]'
    - '[intertrochanteric fracture]'
    - '[hip injury] post fall'
    - '[broken hip]'
    - '[subcapital fracture]'
    - '[periprosthetic hip fx]'
    - '[traumatic hip pain]'
    - '[ground level fall], [externally rotated leg]'
    - '[fall from standing], [painful log roll], alert'
    - '[trochanteric tenderness], [cannot mobilise] after slip'
    - '[fragility fracture] hip, haemodynamically stable'
    - fall, [unable to SLR], [inguinal pain]
    - ?[occult hip fracture], SNF fall, oriented
    - '[intracapsular NOF], for fascia iliaca block'
    - '[low-energy fall], [pubic rami fx], obs normal'
    - '[fall], L [hip injury]'
    - '[fall from standing], [hip tenderness], cannot mobilise, GCS 15'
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
    - I have a [deep cut] on my hand that [needs stitches], bleeding controlled
    - he [gashed his knee] on a rock and it [won't close]
    - the knife slipped cutting an avocado and went [right into my palm]
    - he has a [six-inch slice] down his thigh, a tight towel holds it
    - I [cut my finger] [to the bone], it stops when I squeeze
    - he [laid his shin open] with a hatchet, only seeping now
    - I can see [yellow tissue] inside the [slash] on my arm
    - he has a [nasty open cut] across his cheek from a skate blade
    - my [fingertip droops] since the [deep slice] from a Stanley knife
    - he [tore his calf open] on a gate and [muscle is showing]
    - the hedge trimmer [chewed up my finger], it's attached and not bleeding much
    - he has a [deep gouge] in his heel from a broken bottle
    - my [wound spreads apart] whenever I bend my elbow and [looks meaty]
    - he [cut through his eyelid] on a hook, the eye itself seems fine
    - I [sliced my foot open] on oyster shells and it's [full of grit]
    - he has a [long ragged tear] in his scalp, alert, bleeding has eased
    - sheet metal [opened up my forearm] and I have [lost some feeling] beyond it
    - he [split his ear] through the cartilage and it's trickling slowly
    - my cut is [an inch deep] and strips won't hold it together
    - he [carved into his thumb] whittling and [can't straighten it]
    - the clinic said my [laceration is too deep] for them to sew
    - he has a [gaping hole] over his kneecap from a saw, dressing staying dry
    - the knife slipped while I was stoning an avocado and the [cut is gaping], a tea towel has stopped the blood but it clearly needs stitching
    - he caught his shin on a sheet of roofing tin and you can [see yellow fat] in the [slash], it's only oozing now it's wrapped
    - a glass broke in the washing up and [opened my knuckle] right up, bleeding's under control but the [fingertip feels numb]
    - he got a [deep wound] on the palm from a sickle, we tied a cloth and blood has stopped but the [edges are wide apart]
    - I tried butterfly strips on the [two inch gash] in my thigh from the chisel but it [keeps pulling open], I don't feel faint
    - he knelt on a broken bottle at the beach and there's a [thick flap] of skin [full of sand], pressure stopped the bleeding and he's alert
    - I [cut my arm deep] with the metal of a can at work, when I push it not bleed but it [stay open] like a mouth
    - his skate blade [split his calf] about a finger's length and [pretty deep], it's bandaged and dry and he can wiggle his toes
    - he has a [deep cut] across his cheek that needs lots of stitches
    - I [gashed my thigh] on sheet metal, it's [gaping] but pressure holds the bleeding
  brief:
    - I have a [deep cut]
    - he [needs stitches]
    - '[deep gash] on leg'
    - my [cut needs stitches]
    - his [cut is gaping]
    - '[deep wound], bleeding controlled'
    - I [sliced my hand open]
    - he [cut his arm deeply]
  clinical:
    - '[deep laceration]'
    - '[complex facial lac]'
    - ?[tendon injury] hand
    - '[gaping leg wound]'
    - '[large pretibial flap]'
    - '[8 cm lac] forearm, [muscle visible], bleeding controlled'
    - '[deep palm lac], [reduced flexion] index, cap refill normal'
    - '[contaminated wound] calf, [retained glass], needs XR and washout'
    - '[deep hand wound]'
    - '[extensive laceration]'
    - '[flexor tendon laceration]'
    - '[full-thickness lip lac]'
    - '[large scalp laceration]'
    - '[digital nerve injury]'
    - '[deep incised wound]'
    - '[extensor tendon lac]'
    - '[10 cm gash] thigh, hemostasis achieved'
    - '[lac to fascia], needs layered closure'
    - '[vermilion border lac], plastics to see'
    - '[exposed subcutaneous fat], [jagged wound], oozing'
    - '[stellate laceration] over joint, needs exploration'
    - '[large avulsion flap], distal pulses intact'
    - '[nailbed laceration], [deep], table saw'
    - '[through-and-through cheek lac], airway fine'
    - '[deep thigh lac]'
    - '[gaping laceration] R arm, [tendon exposed], pulses intact'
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
    - he [scraped his knee] on the tarmac and needs it washed
    - I have a [small graze] on my hand from a stumble
    - he got [turf burn] on his hip sliding for the ball
    - I have a [black-and-blue mark] on my arm from bumping a railing
    - he has an [owie] on his elbow where the [skin rubbed off]
    - my [shins are scuffed] from climbing over a stile
    - he got a [strawberry] on his thigh stealing second base
    - I have a little [rope burn] on my palm from tug of war
    - he has [scabby knees] from falling off his tricycle and plays as usual
    - I [took the top layer] of skin off my heel on a step
    - he has a [purple patch] on his shin from soccer, no pain walking
    - my [forearms are scratched] from pruning the hedge
    - he got a [friction graze] on his back going down the slide
    - I tripped jogging and have [scraped hands], wrists move fine
    - he has a [fading bruise] on his upper arm from a softball
    - I [rubbed my elbow raw] on the gym mat, coin-sized and shallow
    - he has a few [bumps and scrapes] from the bouncy castle
    - my [graze is weeping] a little clear fluid and sticks to my jeans
    - he [scraped his tummy] on the pool edge and went back in
    - I'm [a bit banged up] from roller derby, just [surface bruising]
    - he has a [rug burn] on his ankle and wants a plaster
    - I [chafed my shoulder] against a pebbledash wall, it barely bled
    - I slid on the astroturf and took [some skin off] my shin, rinsed it in the shower and finished my errands
    - he walked into the coffee table and has a [purple bruise] on his thigh, it isn't slowing him down one bit
    - he looks like he's been in a war with those [scraped palms], but he never hit his head and he's using both hands
    - I slipped near the gate and got [small abrasion] on the knee, cleaned with Dettol, walking and bending is no problem
    - I'm alarmed that the [bruise] where I knocked my arm on the door has turned green, though it's smaller and hardly sore
    - he tripped on the sidewalk and got a [scuffed elbow], no gravel in it and he can straighten it all the way
    - I have [blue spot] on the hip from corner of the desk, it hurts only if I press, I take no medicines
    - I nearly died of shame tumbling over outside the chip shop, but all I've got is a [barked knee] that [stings]
    - he stumbled on the path and has a [small graze] on each hand
    - I [scraped my knee] sliding into base and it [stings] in the shower
  brief:
    - I [scraped my knee]
    - he has a [bruise]
    - '[grazed elbow]'
    - got a [small bruise]
    - he [skinned his knee]
    - '[scrapes] and [small bruises]'
    - his [shin is grazed]
    - I have a [graze]
  clinical:
    - '[abrasions]'
    - '[grazed knee]'
    - '[minor contusion]'
    - '[bruised thigh]'
    - '[superficial scratches]'
    - tripped, [abrasions] both palms, no headstrike, ambulatory
    - '[minor road rash] L elbow, full ROM'
    - simple trip, [small bruise] only, gait steady
    - '[knee abrasion]'
    - '[scrapes]'
    - '[minor bruising]'
    - '[superficial graze]'
    - '[friction abrasion]'
    - '[skinned elbow]'
    - '[small ecchymosis], traumatic'
    - '[turf burn]'
    - '[excoriations] from bushes, clean, no closure'
    - '[scuffed palms], playground fall, playful'
    - '[resolving contusion] upper arm, soft'
    - '[gravel graze] shin, for irrigation and dressing'
    - '[abraded skin] hip, no bony pain'
    - '[scattered scrapes], stumble, mobilising well'
    - '[small haematoma] calf, known knock, unanticoagulated'
    - '[epidermal scrape] forearm, immunisations current'
    - '[elbow abrasion]'
    - '[superficial grazes] to shins, needs clean and dress'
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
    - he was [knocked over] by [a car] while crossing and [isn't moving]
    - a [lorry hit me] on my bike and I [went under the wheels]
    - he ran into the street and an [SUV slammed into him]
    - I was jogging and a [pickup sent me flying]
    - he was [backed over] in the driveway and has [tyre marks] on his chest
    - I [bounced off the hood] in the crosswalk and [blacked out]
    - he [hit a guardrail] on his [motorcycle at sixty]
    - a [car ploughed into] my moped and I [can't feel my legs]
    - he was [hit by a train] at the station
    - a [tram struck me] and I'm [bleeding from my head]
    - he was [wiped out] by [a van] on his e-scooter and is [unconscious]
    - I [laid my Harley down] on the freeway and [slid into a truck]
    - he was [tossed in the air] by a [drunk driver] on the pavement
    - I [crashed my dirt bike] flat out and I'm [coughing blood]
    - he was riding pillion and got [flung into a wall]
    - a [car mounted the sidewalk] and [pinned me] to a fence
    - he [hit a tree] on his [snowmobile at speed] and is [gasping]
    - I was [doored into traffic] and a [cab ran over me]
    - he says he's only shaken but a [speeding car hit him]
    - I was [sideswiped at fifty] on my bicycle and my [hips feel broken]
    - he was [struck by a vehicle] in his wheelchair and [landed yards away]
    - my [four-wheeler rolled over me] and I [can't breathe] right
    - he stepped off the kerb and a [bus ploughed into him], he's lying in the road with his [leg bent wrong]
    - a taxi [knocked me off] my bike and I [smashed its windscreen], I'm sure I'm fine apart from [blacking out] for a bit
    - he was on his scooty when a [truck dashed him], he had no helmet and [blood from his ear] is coming
    - an SUV blew the light and [mowed me down] in the crosswalk, my [pelvis is agony] and I can't get up
    - he's sitting on the verge saying not to fuss, but a car [sent him flying] over the bonnet and he's [coughing blood]
    - his motorbike was [rammed from behind] and he got [dragged under the car], he's not answering us, hurry
    - I was jogging when a [van hit me] at speed and threw me in the ditch, just a bit [short of breath] and very cold
    - a delivery lorry [reversed over him] in the car park, there are [tyre marks] on his chest and he is going white
    - he [hit by car] [not moving]
    - he [run ova] by truck
    - '[knockd off motorbike] [cant get up]'
    - bus [hit him]... [flew]... blood
    - van [smashd into him] on bike [unconsious]
    - he was [knocked off his bike] by a fast car and [flung into the air]
    - I was [hit by an SUV] crossing the street and I'm [badly injured]
  brief:
    - he was [hit by a car]
    - I got [run over]
    - '[pedestrian hit] by truck'
    - a [car hit me]
    - he [crashed his motorbike] at speed
    - '[cyclist run over]'
    - I was [struck by a van]
    - a [bus ran him over]
  clinical:
    - '[pedestrian struck]'
    - '[ped vs auto]'
    - '[high-speed MCC]'
    - '[cyclist vs truck]'
    - '[run over] by vehicle'
    - '[motorcycle crash], no helmet, [thrown 10 m], [femur deformity]'
    - '[struck by car] 40 mph, [bullseyed windscreen], pelvic pain'
    - '[ATV rollover], [blunt abdominal trauma], ?[splenic lac]'
    - '[pedestrian vs car]'
    - '[auto-ped]'
    - '[hit by vehicle]'
    - '[motorcyclist vs SUV]'
    - '[struck by train]'
    - '[bicyclist struck], ejected'
    - '[pedestrian RTC]'
    - '[high-speed motorbike accident]'
    - '[ped struck], [dragged 20 ft], [unresponsive]'
    - '[driveway backover], [tire marks] on torso'
    - '[e-scooter vs bus], [GCS 10]'
    - '[rider separated from bike], 70 mph'
    - '[hit-and-run] victim, [bumper fractures], [hypotensive]'
    - '[pillion passenger thrown], [helmet shattered]'
    - '[moped vs lorry], [trapped underneath]'
    - '[dirt bike crash], [handlebar sign], [peritonitic]'
    - '[pedestrian vs bus]'
    - '[motorbike vs car] at speed, rider [thrown], [multiple injuries]'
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
    - I [hit my head] on the ice and have a [headache] and [feel sick]
    - he may have a [concussion] from rugby, he's [groggy] but answers everything correctly
    - I [feel spaced out] and [screens hurt] since [banging my head]
    - he [headed the ball] hard and is [dizzy] and [off colour], fully awake
    - my [head feels fuzzy] and [noise bothers me] after a boot lid hit it
    - he [threw up once] after [bumping heads] and is chatting normally now
    - I took a [knee to the head] and feel [slowed down], no blackout
    - he was [stunned briefly] sparring and has [pressure in his head], knows the date
    - I've had [brain fog] and [headaches] since my [head hit the floor]
    - he [failed the sideline test] after a helmet hit but is alert
    - a surfboard [clocked my head] and I'm [lightheaded] and [queasy]
    - he is [irritable] and [headachy] since [hitting his head] in gym, recognises everyone
    - I [saw flashes] when my [head struck the shelf] and still feel [wobbly]
    - he [got dinged] at practice and is [sensitive to light], speech is clear
    - my [vision blurred briefly] after a [head knock] and now it [throbs]
    - he [knocked his noggin] skating and [feels seasick], walking steadily
    - I'm [not feeling right] since the [bang on my head], tired and [nauseated]
    - he [can't focus] on homework and has a [headache] since his [head collision]
    - I was [dropped in cheerleading], hit my head and [feel hazy], remember everything
    - he was [seeing stars] after a cricket ball hit his helmet, now [headachy]
    - reading makes me [giddy] ever since I [thumped my head]
    - the trainer pulled him for [concussion symptoms], he's oriented with a [sore head]
    - I [cracked my head] on the car boot this morning and still feel [spaced out] and headachy, though I remember it all and haven't been sick
    - he [got his bell rung] at practice and says the [lights seem bright], he stayed awake and knows the score
    - cricket ball [hit my helmet] two hours back, since then [mild headache] and [vomiting sensation] are there, I did not fall unconscious
    - he took an [elbow to the head] at basketball and is a bit [dizzy] and tired, but walking straight and talking sense
    - I [banged my skull] snowboarding yesterday and [can't concentrate] on my emails, the dull ache is no worse but hasn't gone
    - he [bumped his head] on the goalpost and was [seeing stars], he's been sick once but is wide awake and chatting
    - a box [fell on my head] in warehouse, I was awake all time but now feel [like in cloud] and little nausea
    - I [whacked my head] on the cupboard door and my [ears are ringing], I feel [groggy] but never passed out and take no blood thinners
    - he [hit his head] in gym class and feels [dizzy] and [queasy], he stayed conscious
    - I took a [knock to the head] and have a [headache] and [threw up once]
  brief:
    - I have a [concussion]
    - he [hit his head], [feels dizzy]
    - '[possible concussion]'
    - I [banged my head], [feel sick]
    - he might be [concussed]
    - '[headache] and [nausea] after head knock'
    - he [bumped his head], [vomited once]
    - I'm [foggy] after [hitting my head]
  clinical:
    - '[concussion]'
    - '[head injury], [nausea]'
    - '[mild TBI]'
    - '[headstrike], [dizzy], alert'
    - '[post-traumatic headache]'
    - '[CHI] at soccer, [vomited x1], GCS 15, PERRL'
    - '[head knock], [briefly dazed], now A&Ox4, no thinners'
    - '[hit head], [HA] and [photophobia], no LOC, neuro intact'
    - '[concussive symptoms]'
    - '[mTBI]'
    - '[post-concussion syndrome]'
    - '[sports concussion]'
    - '[closed head injury], [headache]'
    - '[mild traumatic brain injury]'
    - ?[concussed]
    - '[head injury], [dizziness]'
    - '[helmet-to-helmet hit], [foggy], oriented x4'
    - '[SCAT5 positive], no focal deficit'
    - '[head clash], [single emesis], alert'
    - '[phonophobia], [poor concentration] post [headstrike]'
    - '[failed HIA] at rugby, pupils equal'
    - '[occipital blow], [nauseated], GCS 15'
    - '[transient daze] after [head impact], ambulatory'
    - '[cephalgia], [lightheaded] since [hitting head]'
    - ?[concussion], sports injury
    - '[head injury], ongoing [headache] and [nausea], GCS 15'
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
    - I [banged my head] lightly on the car boot and feel completely fine
    - he [tapped his head] on the bunk and went on with his game
    - I have a [small knot] on my scalp from the attic hatch, no headache
    - he [conked his noggin] on the slide and is bright and cheerful
    - I stood up under the sink and have a [sore crown], nothing more
    - he [bumped heads] gently with a classmate, both are giggling
    - a plastic cup [fell on my head] and left a [slight swelling]
    - he has a [little egg] above his eyebrow and ate all his dinner
    - I [nudged my temple] on the window frame, clear-headed and no nausea
    - he got a [boo-boo] on his forehead from the crib rail, behaving normally
    - I [dinged my head] on the cooker hood, only [tender to touch]
    - he was [bopped on the head] with a foam ball and barely noticed
    - I [grazed my scalp] on a low ceiling and carried on working
    - he [hit his head] softly on the headboard, no symptoms at all
    - the overhead locker [caught my head] and I have a [pea-sized lump]
    - he has a [faint bruise] on his hairline from a swing, lively as ever
    - I [clunked my head] on the shower rail, never passed out, feel great
    - he [toppled from sitting] onto carpet, settled with a cuddle, small [pink mark]
    - work wants my [little head knock] logged, I have no complaints
    - he [donked his head] under the desk and the [lump is shrinking]
    - the [back of my head] is [slightly sore] from leaning into a wall
    - he had a [gentle head bump] at daycare and is running around happily
    - I stood up under the open car boot and [bonked my head], there's a [tender spot] but I've been working happily all afternoon
    - he [tapped his forehead] on the bunk ladder yesterday and has a [little egg], he slept normally and wolfed his breakfast
    - my [head got lightly hit] on the auto roof while getting down, [small swelling] only, no vomiting or giddiness, I am on no medicines
    - I keep reading about brain bleeds after [clipping my head] on a shelf two days ago, but no blackout, headache or sickness, I feel normal
    - he got [boinked on the noggin] by a beach ball and I nearly died of fright, but he laughed and went straight back to playing
    - I [touched my head] to the kitchen door, not strong, I remember everything and have only [small sore place] when I comb
    - he walked into the patio door and has a [pink mark] above his eyebrow, he's steady, chatty and mostly embarrassed
    - I'm a worrier so I'm checking, he has a [tiny bump] from the headboard last night, never passed out or threw up and is totally himself
    - he has a [small bump] on his head from the bunk bed and is bright and chatty
    - I [tapped my head] on the loft hatch, it's [slightly tender] and I feel fine
  brief:
    - I [bumped my head], feel fine
    - he [bumped his head], acting normal
    - '[small bump] on forehead'
    - I [knocked my head] lightly, fine
    - he has a [little head bump]
    - '[minor head bump], no symptoms'
    - '[tiny bump] on my head'
    - he [bonked his head], playing happily
  clinical:
    - '[minor head bump]'
    - '[forehead contusion]'
    - '[scalp bruise], well'
    - '[trivial head injury]'
    - '[goose egg], acting normally'
    - '[bumped head] on cabinet, no LOC, no vomiting'
    - '[small frontal haematoma], GCS 15, asymptomatic, no anticoagulants'
    - low-impact [head knock], normal neuro, eating and drinking
    - '[scalp contusion]'
    - '[bump on head], asymptomatic'
    - '[forehead bruise]'
    - '[small scalp hematoma]'
    - '[minor head knock]'
    - '[forehead lump], well'
    - '[superficial head contusion]'
    - '[head bump] check'
    - '[light headstrike], cried immediately, at baseline'
    - '[minor head trauma], PECARN negative'
    - '[brow swelling], no amnesia, no emesis'
    - '[vertex tenderness] from shelf, neurologically normal'
    - '[door vs forehead], symptom free'
    - '[low-mechanism head bump], playful, interactive'
    - '[scalp graze], no red flags'
    - '[1 cm occipital lump], firm, feels well'
    - '[small forehead bump]'
    - '[minor scalp contusion], alert, denies HA or nausea'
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
    - '[bright red blood] is [pumping] from my wrist however hard I press'
    - he is [bleeding out] from a gash in his groin
    - I've tied a [belt round my thigh] but the [blood keeps pouring]
    - he is lying in a [pool of blood] from a [cut to his neck]
    - sorry about the mess, my cut is [still gushing] and I [feel faint]
    - he knocked a varicose vein and it's [squirting blood] across the room
    - I think the blade [hit an artery], I'm [losing lots of blood]
    - he is [haemorrhaging] from his scalp and [pressure isn't working]
    - my operation wound [burst open] and is [bleeding heavily] through everything
    - he [cut his arm] badly and we [can't stop the blood]
    - my hand is [bleeding uncontrollably] even after twenty minutes of pressing
    - he has [blood spraying] up the wall from his wrist
    - the [blood comes in jets] with every heartbeat from my thigh
    - he is [bleeding to death] from a saw wound
    - my [dialysis fistula burst] and [blood is streaming] down my arm
    - he has [lost pints of blood] from his leg and is [fading]
    - my [bandages are saturated] as fast as I can wrap them
    - he has a [tourniquet on] and the [wound still flows]
    - I [severed an artery] on a broken mirror and I'm [getting cold]
    - he is [bleeding like a tap] from a gash under his arm
    - my shoe is [full of blood] and the cut [keeps flooding]
    - he is [drenched in blood] from a glass door and [getting drowsy]
    - I take warfarin and my leg wound is [bleeding profusely]
    - he has [blood shooting out] where the angle grinder caught him
    - my [groin puncture reopened] after the angiogram and it's [hosing out]
    - he is [bleeding buckets] and his [lips are white]
    - the [floor is awash] with blood from my foot and I'm [woozy]
    - he has a [fountain of blood] coming from his elbow crease
    - my leg ulcer [started pouring blood] and [nothing will stem it]
    - he is [hemorrhaging badly] from a skate cut and [passing out]
    - I've [bled through my jeans] and two shirts and it's [getting faster]
    - the angle grinder kicked into my thigh and [blood is pumping] out between my fingers however hard I press
    - he fell on a broken bottle and we've [soaked four towels], it's [still pouring] and he's going pale
    - I've had a slight mishap with the carving knife, it's [squirting] across the worktop in pulses and twenty minutes' pressure hasn't slowed it
    - his hand went in the chaff cutter and [blood is flowing] like tap, we tied a cloth tightly but it is [not stopping]
    - he caught his forearm on the table saw and it's [gushing], there's a [pool of blood] on the shop floor and my belt isn't holding it
    - sorry about this, I nicked a vein on my shin and it's [filled my slipper] and [keeps streaming], I'm getting a touch lightheaded
    - I am cut deep with metal sheet, [blood jumps out] with each beat of heart and I start to feel cold
    - he reckons a plaster will do, but the [gash] in his wrist has [bled through everything] in the first aid box and he's swaying
    - '[blood spurting] wont stop'
    - '[bleedin evrywhere] towels soaked'
    - his leg [pumpin blud] hurry
    - glass... [artery]... [going faint]
    - he [loosing so much blood] presure no good
    - he slashed his calf on glass and [blood is gushing] through the bandages
    - I sliced my forearm and it's [spurting], I [can't stop the bleeding]
  brief:
    - I [can't stop the bleeding]
    - he is [bleeding heavily]
    - '[blood spurting] out'
    - I'm [losing lots of blood]
    - his wound [won't stop bleeding]
    - '[severe bleeding]'
    - he's [bleeding out]
    - my leg is [gushing blood]
  clinical:
    - '[arterial bleed]'
    - '[uncontrolled hemorrhage]'
    - '[tourniquet] in situ'
    - '[exsanguinating] limb wound'
    - '[haemorrhagic shock]'
    - forearm lac, [pulsatile bleeding] despite direct pressure
    - chainsaw to thigh, [massive blood loss], [TQ applied]
    - '[bleeding AV fistula], [soaking dressings], EBL 1 L'
    - '[catastrophic haemorrhage]'
    - '[major hemorrhage]'
    - '[profuse bleeding]'
    - '[arterial laceration]'
    - '[life-threatening bleed]'
    - '[femoral artery injury]'
    - '[uncontrolled wound bleeding]'
    - '[exsanguination]'
    - '[radial artery spurting], manual pressure held'
    - '[junctional bleed], packed, [still hemorrhaging]'
    - '[MTP activated], [brachial artery transection]'
    - '[ruptured varicosity], [torrential bleeding], [pale]'
    - '[brisk bleeding] through hemostatic gauze'
    - '[hypovolemic shock] from [scalp hemorrhage]'
    - '[graft blowout], [active bleeding], TXA given'
    - '[CAT applied] thigh, [ongoing blood loss]'
    - '[uncontrolled bleeding], leg'
    - deep wrist lac, [arterial spurting], [pale] and clammy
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
    - I had a [minor car accident] and just feel [a little sore]
    - he was [tapped from behind] at a stop sign and has no real pain
    - I [backed into a post] and my [upper back is tight], walking normally
    - he had a [little bump] at the roundabout, no airbags, [slight neck ache]
    - our [bumpers touched] in a traffic jam and I want a once-over
    - he [clipped a parked car] at a crawl and is only [a bit shaken]
    - I have a [faint seatbelt ache] on my shoulder after a [gentle shunt]
    - he was [jolted in a taxi] that hit the kerb, moving everything freely
    - my lawyer suggested a check after a [slow collision], I feel fine
    - he [rolled into the car] ahead at the drive-through and has a [crick]
    - I [slid into a snowbank] at five mph and my [knee is tender]
    - he was [sideswiped while parking], lost a mirror, and feels [mildly tense]
    - I had a [ding] in the supermarket lot and my [shoulder blades ache]
    - he has a [touch of whiplash] but can look both ways easily
    - my [muscles are stiff] two days after a [tiny crash], no numbness
    - he [nosed into the garage] door and has a [sore thumb]
    - I was a belted passenger in a [slight knock], only paint damage
    - he had a [minor smash] in first gear and [heat packs ease] his neck
    - a van [grazed my bumper] and my [lower back twinges] slightly
    - he [bumped the gatepost] driving in and his employer wants clearance
    - my car got a [love tap] and I have a [small arm bruise]
    - he was in a [low-impact accident], swapped details and went shopping, now [achy]
    - someone [reversed into me] in the supermarket car park yesterday and my [neck's a touch tight], I drove home and slept fine
    - he [clipped a bollard] at walking pace on Monday and has a [small seatbelt ache] in his shoulder, he's been at work since
    - I was in a car crash, which sounds awful, but it was a [crawling speed tap] and I've only a [mildly sore back]
    - one auto [touched my car] in slow traffic two days back, [slight neck stiffness] is there, otherwise I am doing all my work
    - he got [rear-ended] in the drive-through line, no airbags, no head bump, no numbness, just [a little achy] the next morning
    - my insurer wants a doctor's note after last week's [prang], I had a [twinge between the shoulders] that's nearly gone
    - I had [small accident] in the parking, very slow, now my [knee has little bruise] but I walk and bend it normal
    - I can't stop fretting about his [bumper scrape] on Sunday, though he's only got a [stiff shoulder] and played golf today
    - he had a [slow bump] at a roundabout and has [mild neck stiffness], walking about normally
    - I was in a [minor fender bender] and my [upper back aches] slightly
  brief:
    - I had a [fender bender], unhurt
    - he had a [minor crash], fine
    - '[minor car accident], no injuries'
    - I have [mild whiplash]
    - he was [lightly rear-ended], feels fine
    - '[small car bump], [slightly stiff]'
    - I [bumped the car], feel okay
    - his [whiplash is mild]
  clinical:
    - '[minor MVC]'
    - '[whiplash], mild'
    - '[low-speed RTC], ambulatory'
    - '[MVA check], no complaints'
    - '[cervical strain]'
    - '[rear-ended] 5 mph, [trapezius soreness], no midline tenderness'
    - restrained driver, [parking lot MVC], [mild back stiffness]
    - '[delayed neck ache] post minor shunt, full ROM'
    - '[low-speed MVA]'
    - '[fender bender]'
    - '[minor RTA]'
    - '[whiplash grade 1]'
    - '[post-MVC soreness]'
    - '[neck sprain], minor collision'
    - '[minor motor vehicle collision]'
    - '[low-velocity shunt]'
    - '[paraspinal tightness] post [minor crash], NEXUS negative'
    - '[WAD I], rotates 45 degrees bilaterally'
    - '[bumper tap], no airbag deployment, asymptomatic'
    - insurance exam after [trivial RTC]
    - '[lumbar strain], [slow rear-end], normal gait'
    - '[car park collision], Canadian C-spine cleared'
    - belted passenger, [10 km/h impact], [myalgia]
    - '[minor sideswipe], vehicle drivable, [shoulder stiffness]'
    - '[low-speed MVA], [stiffness]'
    - '[minor RTA], belted, no airbags, [paraspinal soreness] only'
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
    - he [fell from the top] of a tall ladder and [can't move]
    - I [fell through the ceiling] from the loft and my [spine is agony]
    - he [plummeted] from a cherry picker onto the road
    - I slipped [off the barn roof] and [can't breathe] properly
    - he [fell out of] an [upstairs window] onto the patio
    - my [parachute didn't open] fully and I [hit the ground hard]
    - he [toppled over the banister] and [dropped three floors]
    - I [fell thirty feet] from a deer stand while hunting
    - he [fell off a bridge] onto the riverbed and is [moaning]
    - the [platform gave way] and I [fell fifteen feet] onto steel
    - he [fell into a quarry] and is [not responding]
    - I [crashed my paraglider] from high up and my [hips are broken]
    - he [went headfirst] down the [whole cellar staircase] and is [unconscious]
    - I was clearing second-story gutters, [fell to the ground] and [passed out]
    - he [slipped from the chairlift] high above the slope
    - I [fell down a ravine] hiking and I'm [bleeding and dizzy]
    - he [dropped off a pylon] and his [legs are twisted]
    - I feel lucky after [falling four metres] but I'm [peeing blood]
    - he [fell down a well] and was winched out [barely awake]
    - I came [off the rock face] and [decked from forty feet]
    - he fell [off the grain silo] and is [coughing up blood]
    - the [deck railing broke] and I [fell two flights] to the yard
    - he was clearing the gutters and [came off the ladder] from the very top onto the patio, he's groaning and [can't move his legs]
    - I [dropped through the skylight] of the barn onto concrete, I'm probably only winded but my [neck feels odd] and my hands are tingling
    - he has [fallen from second floor] terrace while flying a kite and [blood from the ear] is coming, he is not answering properly
    - he says he just needs a minute, but he [fell from the treetop], higher than the house, and was [out cold] for a bit
    - oh god he [went over the balcony] railing three storeys up and he's [lying all twisted] in the car park
    - I [fall from the crane] platform maybe six meters, my [belly and hip hurt] very much and I cannot stand
    - my rope failed and I [plunged thirty feet] at the crag, I'm sat up and chatting but it's [hard to breathe] on one side
    - he [tumbled out the window] upstairs onto the path, there's hardly a mark on him but he's [gone quiet and sleepy]
    - he [fell off roof] [not movin]
    - '[fel 20ft] scafold [back agony]'
    - he [out the window] 3rd floor
    - balcony... he [went over]... help
    - he [off top of lader] concrete [groanin]
    - he [fell six metres] from a ladder and [hurts all over]
    - I [came off the roof] clearing gutters and [can't move] for [back pain]
  brief:
    - he [fell off the roof]
    - I [fell from a balcony]
    - '[fall from high scaffolding]'
    - I [fell two storeys]
    - he [fell off a cliff]
    - '[fell from a great height]'
    - I [fell through the roof]
    - he [fell from an upstairs window]
  clinical:
    - '[fall from height]'
    - '[fall 20 ft]'
    - '[fall off roof]'
    - '[3-storey fall]'
    - '[high fall], [polytrauma]'
    - '[fell 6 m] off scaffold, [pelvic pain], immobilised'
    - '[fall down 14 stairs], [LOC], [multiple injuries]'
    - '[fall from balcony], [bilateral calcaneal fx], [spinal tenderness]'
    - '[fall >6 m]'
    - '[long fall]'
    - '[FFH], major'
    - '[second-story window fall]'
    - '[scaffolding fall], high'
    - '[cliff fall]'
    - '[fall from crane]'
    - '[elevator shaft fall]'
    - '[25 ft fall], [axial load], boarded'
    - '[roofer fell 8 m], [hemothorax]'
    - '[tree stand fall] 18 ft, [back pain]'
    - '[vertical deceleration injury], [hypotensive]'
    - '[fell full flight], [GCS 12], trauma call'
    - '[climbing groundfall] 12 m, [pelvis unstable]'
    - '[skydiving accident], [multiple fractures]'
    - '[extension ladder fall] 5 m, [unresponsive]'
    - '[fall from scaffolding]'
    - '[25 ft fall] onto concrete, [chest and back trauma]'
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
    - I [hit my head] on the nightstand and I'm taking [edoxaban]
    - he takes [dabigatran] and fell backwards [onto his head]
    - I have [Lovenox shots] daily and [whacked my head] on the sink
    - he is on [anti-clotting medicine] and has a [cut scalp] from falling
    - I'm on [Plavix and aspirin] and [bashed my forehead] on the pavement
    - he [knocked his head] on the radiator and has [Clexane jabs]
    - my [INR is high] and I just [struck my head] on a beam
    - he takes a [thinner for AFib] and has a [goose egg] after slipping
    - I have a metal valve, take [warfarin], and [bonked my head]
    - he is on [clopidogrel] and is [sleepy] since his [head hit the toilet]
    - I take [pills to stop clots] and the tailgate [hit my skull]
    - he seems himself after [faceplanting], but he's on [Lixiana]
    - I'm [anticoagulated] for a DVT and [fell on my head] gardening
    - he has a [bleeding disorder] and [smacked his head] on the door
    - my [platelets are very low] and I [thumped my head] hard
    - he takes [Brilinta] and [vomited] after a [bang to the head]
    - I go to the [anticoagulant clinic] and have a [bruised temple] from tripping
    - he [injects enoxaparin] and was found with a [swollen forehead] after falling
    - my [blood doesn't clot] well on these tablets and I [hurt my head]
    - he is on [Jantoven] and [clonked his head] getting out of bed
    - I take [stroke prevention thinners] and feel [dizzy] after [hitting my head]
    - he has [von Willebrand disease] and a shelf [fell on his head]
    - I [clonked my head] on the loft hatch, only a small egg, and I'd not mention it except I take [apixaban]
    - he slipped in the shower and [cracked his skull] on the tiles, he's on [Xarelto] and now he's [getting sleepy]
    - he had a fall from the cot and [head struck the floor], he is taking [Acitrom] daily for his heart valve
    - he insists he's right as rain after [banging his head] on the patio, but he has those [anti-clotting tablets] twice a day
    - I wiped out on the icy driveway and [smacked my head], I'm on [Eliquis] and the [headache] is getting bad fast
    - I take medicine for [make blood thin] and one hour ago I fell with [head against the radiator], now I [vomit]
    - he went backwards off the stepladder and [whacked his temple], he's on [Coumadin] and the lump's swelling as I watch, please hurry
    - no drama, the car boot came down [hard on my head] and I've had a cuppa since, does my [dabigatran] matter
    - on warfrin [hit my head] hard
    - he fell [head bang] takes eliquis
    - blood thiners [wacked hed] [feel sick]
    - he on xarelto... [head cut]... [sleepy]
    - '[cracked head] on sink apixiban [hedache]'
    - he takes [blood thinners] and [hit his head] when he tripped
    - I fell and [banged my head] and I'm on [warfarin] for clots
  brief:
    - I [hit my head], on [warfarin]
    - he [hit his head], takes [blood thinners]
    - '[head injury] on [blood thinners]'
    - '[bumped my head], I take [Eliquis]'
    - he's on [warfarin], [banged his head]
    - '[head knock], taking [Xarelto]'
    - his [head got hit], on [anticoagulants]
    - I'm on [thinners], [knocked my head]
  clinical:
    - '[headstrike] on [anticoagulants]'
    - '[head injury], [warfarin]'
    - '[fall on thinners]'
    - '[CHI] on [DOAC]'
    - '[anticoagulated] [head trauma]'
    - GLF, [+headstrike], on [Eliquis], GCS 15 currently
    - '[occipital haematoma] s/p fall, [INR 4.8], headache'
    - unwitnessed fall, [forehead lac], takes [rivaroxaban] for AF
    - '[head injury] on [apixaban]'
    - '[head trauma], [Coumadin]'
    - '[headstrike] on [NOAC]'
    - '[anticoagulated fall], [hit head]'
    - '[head bump], [Xarelto]'
    - '[head injury], [hemophilia A]'
    - '[scalp lac] on [OAC]'
    - '[head strike], [DAPT]'
    - '[fall with headstrike], [therapeutic LMWH]'
    - '[supratherapeutic INR], [temporal contusion], alert'
    - '[edoxaban] for PE, [struck occiput]'
    - '[facial trauma] on [dabigatran], CT stat'
    - '[minor head injury], [coagulopathic], asymptomatic'
    - '[thrombocytopenia], [blow to head], platelets 15'
    - '[ticagrelor], fell, [frontal hematoma]'
    - mechanical valve on [VKA], [knocked head]
    - '[hit head], on [Coumadin]'
    - fall with [head injury], [anticoagulated] on apixaban, mild HA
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
    - I [burned my finger] on the stove and it's just [a bit red]
    - he [touched a hot radiator] and has a [pink patch] on one hand
    - my hair straighteners [caught my ear] and left a [tiny mark]
    - he [spilt coffee] on his knee, it's [slightly red] and not blistered
    - I have a [dime-sized burn] on my arm from a baking tray
    - he got a [little sparkler burn] on his thumb, cooled and comfortable
    - a drip of [hot wax] left a [sore spot] on my foot
    - he [brushed the barbecue] and has a [thin red stripe] on his forearm
    - I [scorched my knuckle] lighting the fire, aloe is soothing it
    - he has a [pea-sized blister] from a soldering iron
    - I [scalded my palate] on hot soup and can swallow fine
    - he [grabbed a light bulb] briefly and his [fingertips sting]
    - the microwave bowl gave me a [mild burn] that's already fading
    - he has a [small cigarette burn] on his wrist from an accidental brush
    - I [seared my pinky] on the skillet, the skin is smooth and whole
    - he [dripped hot gravy] on his toe and has a [penny-sized redness]
    - my heating pad left a [light surface burn], no bigger than a stamp
    - he [flicked a match] and got a [speck of burn] on his hand
    - I got a [slight scald] from the hot tap and want some cream
    - he has a [shiny pink spot] where a toasted marshmallow landed
    - I [bumped the hob] with my elbow and it's [warm and tender], nothing worse
    - he has a [wee burn] from the air fryer and is playing happily
    - I caught my knuckle on the iron doing shirts, there's a [pink mark] the size of a pea that [smarts a little]
    - he brushed against the toaster and has a [thin red line] on his arm, we ran it under the tap and he's forgotten about it
    - while frying puris one drop of [oil spluttered] on my wrist, only a [small red spot] is there and I finished cooking
    - I screamed the house down when the [curling iron nicked] my forearm, but it's just a [dime-sized pink patch] with unbroken skin
    - he got a [tiny blister] on one finger from a glue gun yesterday, it's clean and he can bend it and write normally
    - I'm really anxious about scarring from a [little steam scald] on my arm, it's coin-sized, not blistered and hardly hurts now
    - there was no fire or smoke, he just leaned on a warm barbecue lid and has a [slightly red elbow] that [tingles]
    - I touched the hot pan two days before and have a [small burn] on the thumb, it is dry, which cream is good
    - he has a [little red patch] where he touched the hot pan
    - I [burned my knuckle] on the grill, it's tiny and just [stings]
  brief:
    - I have a [small burn]
    - he has a [mild sunburn]
    - '[minor burn], no blisters'
    - I [burned my finger] slightly
    - he got a [tiny burn]
    - '[slight scald], just pink'
    - my [sunburn] is a bit sore
    - his hand is [slightly burnt]
  clinical:
    - '[minor burn]'
    - '[superficial scald] wrist'
    - '[first-degree burn]'
    - '[small finger burn]'
    - '[oven burn], minor'
    - '[superficial burn] forearm, 2 cm, no blistering'
    - hot drink splash, [erythema] only, cooled 20 min
    - '[contact burn] from iron, <1% TBSA, skin intact'
    - '[superficial burn]'
    - '[1st degree burn] hand'
    - '[minor scald]'
    - '[epidermal burn]'
    - '[fingertip burn]'
    - '[small thermal burn]'
    - '[curling iron burn], small'
    - '[mild steam burn]'
    - '[stove burn] thumb, [blanching erythema] only'
    - '[coffee splash], 3 cm [redness], first-aided'
    - '[pinpoint oil burns], no bullae'
    - '[5 mm blister] from hot pan, intact'
    - '[palatal scald], tolerating fluids'
    - '[hot glue burn], brisk refill, simple dressing'
    - '[radiator burn] forearm, dry, coin-sized'
    - '[minor cooking burn], pain settled with cooling'
    - '[small superficial burn]'
    - '[minor scald] L arm, [mild redness], for dressing'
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
    - '[hot oil] went over the back of my hand and it''s [raw and weeping]'
    - he has a [deep burn] the size of a saucer on his calf from an exhaust
    - my hot water bottle burst and my [thigh has blistered] badly
    - he stepped on barbecue coals and his sole is [covered in blisters]
    - I have a small [white leathery burn] on my wrist that feels numb
    - he got [oven cleaner] on his arm, we rinsed it but it's [blistering]
    - I [scalded my stomach] draining pasta, a hand-sized patch has [bubbled up]
    - he says it's nothing but a firework left [three fingers blistered] and [swollen]
    - '[wet cement] got in my boot and my [ankle is burnt raw]'
    - I [burned my hand] badly on the stove and it's [blistered all over]
    - he tipped the kettle on his leg and has [large fluid-filled bubbles]
    - my [skin came off] with my sock after [hot coffee] soaked it
    - he fell onto the campfire with one hand and the [palm is peeling]
    - I have a [second-degree burn] covering half my forearm
    - he spilled [instant noodles] on his thigh and it's [wet and skinless]
    - the radiator cap blew and [steam blistered] my [whole wrist]
    - he has [golf-ball blisters] on his fingers from the wood stove
    - hot [caramel stuck] to my hand and [took the skin off]
    - he got [molten tar] on his arm and it's [blistered underneath]
    - my [burn is oozing] and [bigger than my palm], breathing is fine
    - he pressed on the iron and has an [open shiny burn] across his hand
    - I splashed [drain cleaner] on my hand and it has [eaten the skin]
    - he had a [vape battery explode] in his pocket, leaving a [blistered patch]
    - I fell asleep against a heater and have a [deep waxy burn] on my shin
    - he walked on hot asphalt and [both heels have blistered] and burst
    - the pressure cooker [scalded my arm] and the [skin has wrinkled] and lifted
    - he has a [nasty scald] on his shoulder with [broken blisters]
    - welding slag fell in my boot and [burned a crater] in my foot
    - he splashed [chip fat] on his forearm and it's [bubbling] and [very painful]
    - my sleeve flared briefly and my [elbow is blistered] and [raw], face untouched
    - he got [battery acid] on his leg, rinsed it, and the [skin is ulcerating]
    - I tipped the pasta water down my forearm and it's come up in [big watery bubbles], even after twenty minutes under the tap
    - he pulled a mug of tea onto his thigh and a patch the size of his hand is [raw and blistering], he's alert and breathing fine
    - hot oil splashed while frying puris and [big blisters] have formed over the [back of my hand], it is burning badly
    - he leaned his calf on the motorcycle exhaust and the [skin slid off], leaving a [wet red patch] as big as a coaster
    - my hot water bottle split in bed and the top of my [foot is scalded] with [blisters like grapes], I've wrapped it in cling film
    - he touched the iron and now has [water bags] on [three fingers and palm], we put cold water but he has much pain
    - I picked up a skillet straight from the oven and my [fingers have bubbled up] so much I [can't close my hand]
    - he stepped barefoot on a barbecue coal and his [sole is blistered] and [weeping], he's hobbling but nothing else got burnt
    - he [scalded his hand] with the kettle and it has [large blisters]
    - I [burned my forearm] on the stove and the [blistered skin] is coming away
  brief:
    - my [burn is blistering]
    - he has a [blistered burn]
    - '[burn] with [big blisters]'
    - I [scalded my arm], [skin peeling]
    - he [burned his hand], it's [blistering]
    - '[second degree burn]'
    - his [scald has blistered]
    - I [burnt my foot], [large blisters]
  clinical:
    - '[partial thickness burn]'
    - '[second-degree burn] hand'
    - '[blistered scald] foot'
    - '[chemical burn] forearm'
    - '[deep dermal burn]'
    - '[grease burn] R hand, [blistering], 2% TBSA'
    - '[scald] thigh 4% TBSA, [skin sloughing], airway uninvolved'
    - '[2nd degree burn] across wrist joint, not circumferential'
    - '[blistering burn]'
    - '[partial-thickness scald]'
    - '[palmar burn], blistered'
    - '[mid-dermal burn]'
    - '[2nd degree scald]'
    - '[hot oil burn], [bullae]'
    - '[alkali burn] leg'
    - '[small full-thickness burn]'
    - '[SPT burn] forearm, 3% BSA'
    - '[kettle scald], [deroofed blisters], needs debridement'
    - '[flame burn] calf, [moist], no inhalation'
    - '[tar burn] arm, [tense bullae]'
    - '[plantar burns], [epidermal loss], needs analgesia'
    - '[exhaust burn] 10 cm, [denuded skin]'
    - '[steam scald] dorsum hand, [desquamation]'
    - '[hydrocarbon burn] shin, [vesicles], irrigated'
    - '[palm burn], [blisters]'
    - boiling water to foot, [partial thickness], approx 3%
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
    - he was [on fire] and has [burns over his body]
    - I [breathed in flames] and my [throat is closing]
    - he was trapped in a [burning car] and his [skin is blackened]
    - my [hair caught alight] and my [face and neck] are [blistering]
    - he has [third-degree burns] across his back and both legs
    - the [boiler blew up] and I'm [scalded all over] my front
    - he is [wheezing] with [black nostrils] after a [kitchen fire]
    - a [propane tank exploded] and my [torso is burnt]
    - he [fell into the fire] pit and his [shirt melted] into his chest
    - my [dressing gown went up] and I'm [burnt from waist up]
    - he was smoking on oxygen and it [flashed up his nose], he's [croaky]
    - I [inhaled scalding steam] and I'm [drooling] and [can't swallow]
    - he was [doused in gasoline] and [set alight]
    - a vat of [caustic soda] [drenched my whole body]
    - he has [burns right round] his chest and [can't expand it]
    - my [eyebrows burned off], my [tongue is swelling] and [breathing is noisy]
    - he was caught in the [wildfire] and is [burned beyond recognition]
    - a ladle of [molten metal] poured down my [back and legs]
    - he pulled the [deep fryer] down over his [face and chest]
    - I escaped a [smoke-filled room] with [scorched lips] and [sooty spit]
    - he was hit by a [fireball] and [skin is sliding off] both arms
    - he fell into a [hot spring] and is [blistered to the shoulders]
    - he threw petrol on the bonfire and it flashed back, the [skin is hanging off] his [chest and both arms] and he's screaming
    - it hardly hurts, oddly, but the chip pan went over me and [both my legs] have gone [white and leathery] from hip to ankle
    - the gas cylinder burst in the kitchen and his [face and neck burnt], his [voice is going hoarse] and he is coughing black
    - I got out of the burning garage okay, just [singed nose hairs], [sooty spit] and a [croak that's getting worse] with each breath
    - he pulled a stockpot of boiling water onto himself and his [whole front is blistered] and peeling from chin to thighs, help us
    - fire from the grill jumped on my shirt, [all my back] and belly is [black and open], I am shaking very much
    - he insists a cold flannel will do, but the boiler blasted [steam in his face], his [mouth is blistering] and he sounds wheezy
    - the radiator blew while I was under the hood and I'm [scalded all over] my face, chest and arms, [skin sliding off] with my shirt
    - he [caught fire] [skin peeling]
    - '[face burnt] [cant breth] soot'
    - '[boilin oil] all over his body'
    - house fire... he [badly burned]... [hoarse]
    - petrol [flames] [chest n arms charred]
    - he has [severe burns] over his [back and both legs] from a fire
    - flames [burned my face] and neck and my [throat feels tight]
  brief:
    - he is [burned all over]
    - my [clothes caught fire]
    - '[severe burns] to face'
    - I'm [badly burned], [can't breathe]
    - he was [on fire]
    - '[massive burns]'
    - I have [burns all over]
    - his [face and chest] are [burnt]
  clinical:
    - '[major burns]'
    - '[inhalation injury]'
    - '[burns 40% TBSA]'
    - '[airway burn]'
    - '[blast injury], [burns]'
    - house fire, [facial burns], [carbonaceous sputum], [stridor]
    - '[circumferential full thickness] burns to chest and arm'
    - '[extensive scald] trunk and neck, approx 25%'
    - '[severe burns]'
    - '[extensive flame burns]'
    - '[inhalational burn]'
    - '[third-degree burns] torso'
    - '[immolation]'
    - '[burns >30% BSA]'
    - '[smoke inhalation], [burns]'
    - '[major chemical burn]'
    - '[singed nasal hair], [hoarseness], enclosed fire'
    - '[circumferential eschar], needs escharotomy'
    - '[oropharyngeal soot], [laryngeal edema]'
    - '[gas explosion], [face and trunk burns]'
    - '[immersion scald] 50%, Parkland started'
    - '[charred limbs], intubated, burn center transfer'
    - '[flash burn] on home O2, [dysphonia]'
    - '[clothing ignition], [deep burns] neck to thighs'
    - '[extensive third-degree burns]'
    - '[flame burns] face and torso, [singed nares], [hoarse]'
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
    - I got a [bug bite] on my arm and it's [itchy]
    - he was [stung] by a yellow jacket once, only a [sore spot] there
    - I have [chigger bites] along my sock line
    - he has [mozzie bites] all down his legs but is well in himself
    - a [hornet got my hand], it's [locally puffy], no trouble breathing
    - he has a [tiny tick attached] behind his knee
    - something [bit me] in the garden and left a [small raised lump]
    - he [trod on a bumblebee] and his [toe is pink], no hives
    - I have [sandfly bites] from the beach that [itch at night]
    - he has a few [fire ant pimples] on one foot, nothing elsewhere
    - the [gnats got me] by the lake and I want an antihistamine
    - he touched a [hairy caterpillar] and has a [prickly patch] on his finger
    - my [sting site itches] and is the size of a quarter
    - he has a [cleg bite] on his shoulder, no fever or streaks
    - I woke in a hostel with [little red bites] in clusters
    - he has a [skeeter bump] on his forehead and won't leave it alone
    - a [deer fly nipped] my neck and it's [mildly irritated]
    - he has [no-see-um bites] on his arms and calamine helps
    - a harmless [house spider nipped] me and there's a [pink dot]
    - he fell in [stinging nettles] and has [tingly bumps] on one shin
    - I scraped out a [honeybee sting] and just have a [little wheal]
    - he has [mite bites] from the hay barn, otherwise perfectly fine
    - the midges had a feast on my ankles at the campsite and I've a dozen [itchy lumps], what's good for stopping the scratching
    - he trod on a wasp yesterday and has a [small pink bump] on his heel, he's been running round the garden since
    - I screamed the place down when a [bee stung] my thumb this morning, but it's just a [sore dot], no throat swelling or wheeze
    - some ant has bitten him on the foot and there is [slight itching], we applied calamine and he is eating and playing as usual
    - I got [chigger bites] along my sock line at the lake, [itchy as heck] but not spreading and I feel fine
    - he has one [mosquito bite] on his arm and I can't stop thinking about deadly diseases, though he's got no fever and is perfectly lively
    - a fly of horse [bit my shoulder] two days before, the [red spot] is like small coin and becomes less
    - I woke up in the hostel with a row of [little bites] and I'm horrified, they only [itch a bit] and nothing else is wrong
    - he has a [bug bite] on his shoulder that's [pink and itchy]
    - I got [stung by a wasp] on my hand and it's [a bit sore], no other symptoms
  brief:
    - I have a [mosquito bite]
    - he has a [bug bite]
    - '[itchy insect bites]'
    - got a [bee sting], feel fine
    - he got [stung], just a bump
    - '[wasp sting], only a bit sore'
    - his [midge bites] itch
    - I have some [ant bites]
  clinical:
    - '[insect bite]'
    - '[bee sting], local only'
    - '[tick removal]'
    - '[mosquito bites]'
    - '[itchy bug bites]'
    - '[wasp sting] forearm, [localised swelling], no systemic sx'
    - '[tick bite] thigh, removed intact, afebrile, no rash'
    - multiple [pruritic bites] both legs, no cellulitis
    - '[bug bite]'
    - '[insect sting], uncomplicated'
    - '[arthropod bite]'
    - '[bedbug bites]'
    - '[flea bites]'
    - '[local sting reaction]'
    - '[attached tick]'
    - '[ant bites]'
    - '[papular urticaria] ankles, systemically well'
    - '[hymenoptera sting] hand, airway clear, no urticaria'
    - '[retained stinger], [small wheal] only'
    - '[chigger bites], [pruritus], not infected'
    - '[horsefly bite], 2 cm [induration], apyrexial'
    - '[nonvenomous spider bite], no necrosis'
    - '[single hornet sting], no allergy history'
    - '[midge bites], [excoriated papules], wants cream'
    - '[insect sting], minor'
    - '[bug bite] R ankle, [small wheal], otherwise well'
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
    - he has [been shot] and is [bleeding from the chest]
    - someone [stuck a knife] in my belly and ran
    - he was [shanked] in the ribs in the prison yard
    - I was [caught in a drive-by] and have a [bullet hole] in my back
    - he was [hacked with a machete] across the head and shoulder
    - my [pistol discharged] into my groin while I cleaned it
    - he has an [arrow lodged] in his chest from a crossbow
    - I was [glassed in the neck] at the pub
    - he was [gunned down] outside the store
    - a piece of [rebar pierced] my [abdomen] and is still in
    - he has [multiple stab wounds] and is [struggling to breathe]
    - I thought it was a punch but there's a [blade wound] near my heart
    - he took [buckshot to the torso] on a hunting trip
    - I was [skewered] through the thigh by a [fence post]
    - he has [scissors plunged] into his neck
    - flying [shrapnel went into] my stomach
    - he was [shot in the head] with a handgun
    - a [round went through] my shoulder and out the other side
    - he [fell on a pitchfork] and the [tines entered his chest]
    - I got [jabbed with a switchblade] in the kidney and feel okay
    - he was [run through] with a [sword]
    - an air rifle [pellet entered my chest] and I'm [short of breath]
    - some lad pulled a [blade] at the bus stop and [stuck him] under the ribs, his hoodie is [soaked red]
    - I'm okay I think, it's only a small hole, but I took a [bullet in the side] when the rifle went off
    - he's been [knifed in the neck] and I'm pressing my scarf on it, oh god it's [coming through my fingers]
    - there was [firing] near the market and one [bullet hit his chest], he is lying on the road and breathing with difficulty
    - he says it's a scratch and wants to walk home, but the [screwdriver went deep] into his [belly] during the fight
    - I got jumped and [shanked in the back] twice, I'm behind the gas station and it's [getting hard to breathe]
    - a man [put knife] in my stomach for take my phone, it is [still inside] and I sit on the ground
    - he [caught a shotgun blast] in the thigh out hunting, he's talking quite calmly but [blood is pumping] past the belt
    - he [got stabed] in chest
    - '[been shot] stomach help'
    - '[knifed]... [blood everywhere]... pls'
    - he [gunshot] neck omg omg
    - sum1 [shanked him] in back [bleedin]
    - he has a [gunshot wound] in his side and is [going pale]
    - I was [stabbed in the belly] during a fight
  brief:
    - he's been [stabbed]
    - I've been [shot]
    - '[gunshot wound]'
    - someone [stabbed me]
    - he [got shot]
    - '[stab wound] to chest'
    - I was [knifed in the stomach]
    - someone [shot him]
  clinical:
    - '[GSW]'
    - '[stab wound] chest'
    - '[penetrating trauma]'
    - '[impalement]'
    - '[stabbing], abdomen'
    - '[GSW x2] to torso, no exit wound seen'
    - '[penetrating neck injury], zone 2, [expanding haematoma]'
    - '[knife wound] L flank, [evisceration], blade removed on scene'
    - '[gunshot wound]'
    - '[multiple stab wounds]'
    - '[firearm injury]'
    - '[ballistic trauma]'
    - '[penetrating chest injury]'
    - '[shooting victim]'
    - '[machete wounds]'
    - '[stabbed] in back'
    - '[SW to precordium], ?[tamponade]'
    - '[sucking chest wound], seal applied'
    - '[through-and-through GSW] thigh'
    - '[knife in situ], epigastrium'
    - '[thoracoabdominal stab], [omentum protruding]'
    - '[transfixed by rebar], object stabilised'
    - '[shrapnel wounds] trunk, trauma team'
    - '[retained bullet] neck, shot minutes ago'
    - '[gunshot] to abdomen'
    - '[stabbed] L chest, [sucking wound], seal applied by EMS'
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
    - my [stitches are due out] today and everything looks good
    - he has come to get his [clips taken out] after knee surgery
    - I need my [incision checked], there's no redness or pain
    - he needs his [gauze swapped] because the district nurse is away
    - one [leftover stitch] is poking out of my healed cut
    - he was asked to return so you can [look at his graze], it's mending
    - my [wound packing] is due for [changing], it's improving every visit
    - he has [skin glue flaking] off and the cut underneath is sealed
    - I've [run out of dressings] for my nicely closing sore
    - he is booked to have his [plaster cast off]
    - my [dissolvable sutures] haven't dissolved yet and [tickle]
    - he needs his [finger splint retaped], no new pain
    - I'd like the [threads snipped] from my mole removal
    - he needs his [hand rewrapped] because the bandage got grubby
    - my [biopsy site] is due its [two-day recheck] and feels fine
    - he has a [scab] we want checked before he goes swimming again
    - I just want to know my [cut is healing] properly, it seems to be
    - he is here for a [post-op wound review], dry and knitted together
    - my [adhesive pad peeled] in the shower and needs replacing
    - he had his chin sewn up last week and needs it [unpicked]
    - I need a [lockjaw jab] as mine's out of date, the scrape's healed
    - he needs his [skin graft dressing] renewed as scheduled, no concerns
    - I was told to get these six [sutures] out after ten days and that's Thursday, the line is dry and flat
    - his [staples] make him look like Frankenstein and it scares me, but there's no redness, pus or pain and removal is due next week
    - my hernia operation was two weeks back and the [wound is dry], kindly give a slot for [stitch cutting]
    - he bled everywhere when he split his chin a fortnight ago, now it's knitted beautifully and we only want the [glue checked]
    - the [bandage] from my mole removal is getting tatty at the corners, the skin underneath looks clean and I'd like a fresh one put on
    - I need nurse to [take out the threads] from my hand, it is closed good and I already work with it
    - I keep imagining gangrene because my [healing scar itches], though it's cool, pale and sealed and I feel great
    - his knee [incision] is due its [routine look-over] on Monday, he's walking the block daily and nothing is leaking
    - he has come to get his [dressing replaced], there's no redness or pus
    - I need my [stitches removed] from my hand, it has closed up well
  brief:
    - I need my [stitches out]
    - he needs a [dressing change]
    - my [bandage needs changing]
    - his [staples] are due out
    - '[routine wound check]'
    - he needs [stitches removed]
    - I need a [fresh dressing]
  clinical:
    - '[stitches out], hand'
    - '[lac recheck], healing'
    - '[leg dressing change]'
    - '[scalp staple removal]'
    - '[tetanus shot]'
    - '[ROS] day 10, forearm lac well healed'
    - '[cast check], comfortable, NVI, no new complaints'
    - '[burn redress], granulating well, no signs of infection'
    - '[dressing renewal]'
    - '[wound review]'
    - '[staples out]'
    - '[packing change]'
    - '[incision check], C/D/I'
    - '[removal of sutures], no dehiscence'
    - '[48 hr wound follow-up], afebrile, improving'
    - '[COD] as planned, epithelialising'
    - '[Tdap booster] only, abrasion healed'
    - '[splint reapplication], skin healthy'
    - '[retained suture], healed scar, no discharge'
    - '[scheduled rebandage], donor site dry'
    - '[wound recheck]'
    - for [removal of sutures], site clean, dry and intact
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
    - he fell and [hurt his back] and [can't feel his legs]
    - I think I've [broken my back], my [feet won't move]
    - he [hit the pool bottom] headfirst and his [body is limp]
    - my [neck crunched] in a wrestling throw and I have [pins and needles] everywhere
    - he was [dumped by a wave] on his head and [can't lift his arms]
    - I'm [numb from the ribs] down after [crashing my mountain bike]
    - he [botched a backflip] and is lying there [unable to move]
    - I [landed on my spine] and have [lost bladder control]
    - he [went into the boards] headfirst and [can't grip] with either hand
    - my [legs feel like jelly] and [dead] since a [barbell hit my neck]
    - he is [holding his head still] with [tingling limbs] after a [ski fall]
    - I [crushed a vertebra] falling and my [groin has gone numb]
    - he [fell forward] onto his chin and now [both arms are useless]
    - a bale [landed on my back] and I [can't sense my feet]
    - he is [paralyzed] after a [spear tackle]
    - I [heard my neck snap] on landing and [fire runs down] both arms
    - he [doesn't feel us pinching] his legs since the [sledging accident]
    - they think my [spinal cord is damaged] from the fall
    - he has a [step in his backbone] after falling and his [legs are floppy]
    - my [head feels loose] on my neck since the crash and my [fingers buzz]
    - he [was bucked off] and [only his eyes move]
    - I [slammed my lower back] on a rock and [both legs gave out]
    - he came off the horse onto his back and says he [can't feel anything] below the waist, we haven't dared move him
    - I'm quite comfortable lying here under the ladder, it's just that my [legs won't respond] and my [neck hurts]
    - he fell from the terrace and has [severe back pain], [both legs not moving] and urine has passed without his knowledge
    - the scrum collapsed on me, I heard my [neck crunch] and there's [electric shocks] down both arms, I can't grip anything
    - he flipped off the trampoline and [landed headfirst], he's awake but his [arms and legs floppy], oh god please send someone
    - I walked away from the crash and it's probably whiplash, though my [neck feels unstable] and my [feet are going numb]
    - I fall from scaffold on my [spine] and now the [legs are like dead], I cannot stand up or feel my shoes
    - he's chatting calmly at the foot of the stairs after his tumble, only he [can't lift either arm] and his [neck is sore]
    - fell [cant feel legs]
    - he dived shallow [cant move]
    - '[neck snapd] in tackle [arms tinglin]'
    - off horse... [legs dead]... scared
    - he [broke his bak] [paralized]
    - he [fell on his neck] doing a flip and [can't feel his arms]
    - I [injured my back] falling off a wall and [can't move my feet]
  brief:
    - he [broke his neck]
    - I [fell], [can't feel my legs]
    - '[spinal injury]'
    - I [broke my back]
    - he [fell], [can't move his legs]
    - '[neck injury], [arms numb]'
    - I'm [paralysed] after a [fall]
    - his [spine is broken]
  clinical:
    - '[spinal cord injury]'
    - '[C-spine fracture]'
    - '[traumatic paraplegia]'
    - '[C2 fx] transfer'
    - '[neck trauma], [weakness]'
    - '[diving injury], [quadriparesis], collar and blocks on'
    - s/p fall, [midline cervical tenderness], [bilateral paraesthesia]
    - '[unstable T12 burst] fx, [sensory level] at umbilicus'
    - '[SCI], acute'
    - '[traumatic tetraplegia]'
    - '[central cord syndrome]'
    - '[odontoid fracture]'
    - '[hangman''s fracture]'
    - '[neurogenic shock]'
    - '[broken neck]'
    - '[back trauma], [bilateral leg paralysis]'
    - '[jumped facets] C5-6, spinal precautions'
    - '[Chance fracture], [lower limb deficit]'
    - '[axial loading injury], [flaccid limbs], [priapism]'
    - '[thoracic step-off], [absent rectal tone]'
    - '[hyperextension injury] neck, [bilateral hand weakness]'
    - '[vertebral fx] with [retropulsion], [saddle anesthesia]'
    - '[Jefferson fx], immobilised on scoop'
    - '[cervical spine injury]'
    - thrown from horse, [spinal tenderness], [bilateral leg paralysis]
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
    - a [dog bit my leg] and left [deep holes], bleeding has slowed
    - he was [bitten] by a pit bull and the [wound is gaping]
    - a [feral cat's fangs] went [deep into my wrist]
    - he was [bitten by a fox] and it [broke the skin]
    - a patient [bit my arm] hard and [drew blood]
    - he has [tooth punctures] in his thigh from a German shepherd
    - a [skunk bit me] and I need [rabies shots]
    - he had his [lip ripped] by a [snapping spaniel], breathing fine
    - I broke up a dogfight and my [hand is punctured] and [swelling]
    - he was [bitten by a pig] and has a [deep dirty tear]
    - a rottweiler [clamped onto my calf] and I can [see fat]
    - he had a [piece of ear bitten] in a brawl, bleeding's controlled
    - my [cat bite] is [throbbing] and [leaking pus] over the joint
    - he was [bitten] by a [street dog] abroad and is unvaccinated
    - a [ferret latched on] to my thumb [down to the bone]
    - he has [bite wounds] on both forearms that [need stitching]
    - a [coyote bit my ankle] while I was out running
    - he got a [deep rat bite] and the finger is [fat and hot]
    - a [donkey chomped] my upper arm and [tore the flesh]
    - he was [bitten through his palm] by a police dog
    - somebody's [teeth sank into] my shoulder and it's [open and angry]
    - he woke with a [bat on his neck] and [two puncture marks]
    - the neighbour's Alsatian [sank its teeth] into my calf and left a [gaping tear], a tea towel has stopped the bleeding
    - he was feeding a street dog and it [bit him deeply] on the palm, we washed with soap but no injection is taken yet
    - I split my knuckle on [some guy's teeth] last night and the [cut is deep], puffy and getting hard to bend
    - he tried to get the cat into its carrier and its [fangs went right in] at the wrist, now it's [hot and throbbing]
    - a raccoon [latched onto my ankle] by the trash cans and left [four deep holes], I can walk and it's only oozing
    - he got [bitten in a scuffle] and the teeth went [through the skin] of his forearm, you can see fat but it isn't pouring
    - at the temple one [monkey bit] my upper arm and the [wound is open] and deep, I tied it with a scarf
    - I was separating two terriers and one [chomped my thumb] properly, there's a [flap of flesh] lifted though I can still move it
    - he has a [deep dog bite] on his hand with [torn skin]
    - the [cat's fangs went deep] into my wrist and it's [throbbing and swelling]
  brief:
    - a [dog bit me], it's [deep]
    - he has a [deep dog bite]
    - '[deep cat bite]'
    - my [cat bite] is [swelling]
    - a [dog bit him], [skin torn]
    - '[human bite], [broke the skin]'
    - he has a [deep animal bite]
    - I got a [bad dog bite]
  clinical:
    - '[deep dog bite]'
    - '[cat bite] hand, [swelling]'
    - '[fight bite]'
    - '[raccoon bite]'
    - '[facial dog bite]'
    - '[dog bite] forearm, [multiple punctures], bleeding controlled, NVI'
    - '[bat bite], needs rabies PEP and immunoglobulin'
    - '[human bite] over MCP joint, [erythema], [reduced ROM]'
    - '[animal bite], deep'
    - '[infected cat bite]'
    - '[clenched fist injury]'
    - '[canine bite], [lacerations]'
    - '[human bite], skin broken'
    - '[wild animal bite]'
    - '[monkey bite]'
    - '[mammalian bite] hand, needs washout'
    - '[category III bite], stray, for HRIG'
    - '[feline puncture] over tendon sheath, [tender]'
    - '[bite avulsion] calf, [tissue loss], stable'
    - '[dog bite to lip], plastics referral'
    - '[unprovoked fox bite], [puncture wounds]'
    - '[occlusal bite] forearm, [bleeding], BBV risk'
    - '[equine bite], [deep tear], pulses present'
    - '[infected animal bite]'
    - '[stray dog bite] calf, [gaping wound], vaccination unknown'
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
    - I think I've [broken some ribs] falling on a table, breathing is okay
    - he was [tackled hard] and his [ribcage hurts to laugh], not breathless
    - I [slammed my side] into a railing and [sneezing is agony]
    - he has [busted ribs] from kickboxing and talks in full sentences
    - my [side crunches] when I roll over since I fell, no breathlessness
    - he was [squeezed against a gate] by a calf, [ribs very tender], breathing easily
    - I [fell off my pony] at a trot and my [back is badly bruised]
    - he [went over the handlebars] slowly and is [holding his ribs], pink and alert
    - the x-ray showed [two fractured ribs] and my painkillers aren't enough
    - he [slipped on the stairs] and [whacked his spine], very sore but walking
    - I [wiped out skiing] and my [side and hip] are [really painful]
    - he took a [cricket ball] to the ribs and [can't bear it touched]
    - I [fell on my tailbone] hard and [can barely sit], legs are fine
    - he [crashed at thirty], got out unaided and has [bad shoulder pain]
    - a bear hug made my [rib pop] and [moving is excruciating], I'm not puffed
    - he [fell off a chair] changing a bulb and his [flank is bruised]
    - I was [thrown about] when the bus crashed slowly and [hurt all over]
    - he [landed on a log] and [hugs a pillow] to cough, lungs feel okay
    - I [fell off the tailgate] and have [severe back spasms], no tingling
    - he was [body-checked] and has a [swollen rib] that [stabs on bending]
    - my kayak [rammed my ribs] and I [can't sleep for pain], breathing normally
    - he [tumbled off his e-bike] and is [battered and bruised], never hit his head
    - I went over the handlebars onto my side and something [clicks in my ribs] when I laugh, I can breathe all right though
    - he slipped off the stepladder onto the bench and has a [big bruise] over his [ribs], he's talking easily but can't roll over in bed
    - I fell in the bathroom against the bucket and my [side ribs are paining] badly on sneezing, there is no breathing difficulty
    - he took a [knee to the ribcage] at rugby and [yelps when he twists], good colour and not puffed, ibuprofen isn't cutting it
    - the cow pinned me against the gate for a second and one [spot on my ribs] is [really tender], I'm walking about and not winded
    - I got tossed into the boat rail this morning and my [side is black and blue], it [hurts to bend] but my belly and breathing are okay
    - he fell on corner of table and has [strong pain in rib] when he coughs, no blood comes and air is normal
    - since I landed on the curb last night I've had to sleep sitting up with [sharp rib pain], no dizziness or shortness of breath
    - he [fell onto a table] and may have [broken ribs], breathing comfortably at rest
    - I was in a [car accident] at about thirty and my [back and ribs ache] badly
  brief:
    - I [broke a rib]
    - he has [cracked ribs]
    - '[broken ribs], breathing fine'
    - I [fell], [ribs very painful]
    - he may have [broken a rib]
    - '[rib fracture]'
    - my [rib is cracked], breathing okay
    - his [ribs hurt badly] after [falling]
  clinical:
    - '[rib injury]'
    - ?[rib fracture]
    - '[MVC], [back pain]'
    - '[bicycle accident], [multiple contusions]'
    - s/p [fall], [rib pain]
    - '[fall onto ribs], [point tenderness], equal air entry'
    - '[MVC 30 mph], airbags deployed, self-extricated, [lumbar pain]'
    - '[fell off stepladder], [thoracic back pain], neuro intact'
    - '[fractured ribs]'
    - '[chest wall injury]'
    - '[rib contusion], severe pain'
    - '[broken rib]'
    - '[back injury], fall'
    - '[blunt flank injury]'
    - '[costochondral separation]'
    - '[moderate-speed MVA]'
    - '[2 rib fx], no pneumothorax, needs analgesia'
    - '[lateral rib tenderness], [splinting], sats normal'
    - '[low fall], ?[lumbar compression fx], no deficit'
    - '[pushbike fall], [chest wall bruising], lungs clear'
    - '[sacral pain] after slip, [difficulty mobilising]'
    - '[costal crepitus] post tackle, no dyspnoea'
    - '[urban RTC], [multiple sore areas], stable'
    - '[transverse process fx], ambulant, [significant pain]'
    - '[rib fx], no dyspnea'
    - '[moderate-speed RTC], restrained, [shoulder and rib pain], no LOC'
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
    - I was [hit in the face] by a stranger and my [nose is crooked]
    - he got [beat up] and his [face is a mess], awake and making sense
    - someone [sucker-punched me] and my [jaw is swollen] and [clicking]
    - he was [battered] at the taxi rank and has [two black eyes], never unconscious
    - I was [elbowed on purpose] and my [cheek is numb] and [puffy]
    - he had a [tooth knocked out] in a [bar brawl], fully with it
    - I got [decked] and my [eye socket aches], I can see fine
    - he was [roughed up] and has a [busted lip] and [swollen nose]
    - a customer [thumped me] and I [can't bite down] properly
    - he was [robbed and punched] and has a [gashed cheek], remembers it all
    - I was [smacked around] and my face is [black and blue], safe now
    - he [got a hiding] and his [eyelid is swollen closed], alert throughout
    - I was [lamped] outside the pub and my [nose is flattened]
    - he was [pummelled by bullies] and has [lumps on his face], walking normally
    - a road-rage driver [socked me] and my [mouth is cut] and [teeth wobble]
    - he was in a [punch-up] and [chewing really hurts] on one side
    - I was [backhanded] and a ring [tore my eyebrow], I didn't black out
    - he got [kneed in the face] in a [fistfight], [nose bled heavily] then stopped
    - I was [set upon] in the park and my [ear and cheek] are [ballooning]
    - he was [clobbered] by a cellmate and his [jaw sits lopsided], breathing fine
    - I was [shoved into a wall] face first and my [cheekbone is throbbing]
    - he was a [victim of a beating] with [facial bruising], police brought him in chatting
    - I got jumped outside the kebab shop and my [eyebrow is split] and gaping, I stayed on my feet and can see fine
    - he was [headbutted] at five a side and his [nose is pointing sideways], the bleeding has stopped and he remembers all of it
    - two fellows [thrashed me] over a parking matter, my [cheek is swollen] and it pains to chew, no unconsciousness or vomiting, I am home now
    - he got [sucker punched] at the bar and his [lip is cut deep] enough for stitches, he's safe with me and making perfect sense
    - a mugger [smacked me] and now my [teeth don't meet] quite right, I can breathe and swallow okay and never blacked out
    - one man [beat my face] with fist in the street, I have [big blue eye] and cut under it, sight is normal, he ran away
    - he came home from a scrap with a [massive shiner] and a [numb cheekbone], he's wide awake, not sick, and his neck is fine
    - my flatmate [walloped me] an hour ago and my [nose is crunchy] and puffed up, I'm somewhere safe now and my head is clear
    - he was [beaten] in a brawl and has a [swollen bruised face], no blackout
    - I was [punched several times] and my [jaw is really painful]
  brief:
    - I got [punched], [nose is broken]
    - he was [beaten up], [face swollen]
    - '[assaulted], [cuts to face]'
    - I was [attacked], [cheek badly swollen]
    - he got [punched], [jaw very swollen]
    - '[broken nose] from a [fight]'
    - someone [broke his nose]
    - I got [beaten], [face badly bruised]
  clinical:
    - '[assault]'
    - s/p [assault], [facial swelling]
    - ?[mandible fx]
    - '[facial injury], [altercation]'
    - ?[zygoma fracture]
    - '[punched] to face, [periorbital haematoma], vision intact, no LOC'
    - '[alleged assault], [nasal deformity], [multiple bruises], GCS 15'
    - '[hit with fists], [jaw pain], [malocclusion], airway patent'
    - '[physical assault]'
    - '[assaulted], [facial trauma]'
    - '[battery], [facial contusions]'
    - '[nasal fracture], assault'
    - '[punched in face]'
    - '[orbital floor fx], assault'
    - '[interpersonal violence], [facial injuries]'
    - '[broken jaw], fight'
    - '[fistfight], [trismus], [mandibular swelling]'
    - '[headbutted], [deviated nose], epistaxis settled'
    - '[mugging], [malar flattening], EOMI'
    - '[assault], [infraorbital numbness], acuity normal'
    - '[struck by assailant], [dental avulsion], alert'
    - '[bar fight], [periorbital ecchymosis], [lip lac]'
    - ?[ZMC fracture] after [punch], no amnesia
    - '[beaten], [maxillary tenderness], for maxfax review'
    - '[physical assault], [facial contusions]'
    - '[assaulted], [L cheek swelling] and [lip lac], A&Ox3'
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
    - someone put their [hands round my neck] until I [couldn't breathe]
    - he has [finger marks] on his throat after being [attacked]
    - I have [just been raped] and don't know what to do
    - he was [grabbed by the throat] and [lifted off the floor]
    - my date [forced themselves on me] a few hours ago
    - he was [smothered with a pillow] by someone until he [went limp]
    - I woke [without my underwear], [sore down there], and think I was [spiked]
    - he was [choked out] in a fight and [wet himself]
    - an attacker [knelt on my neck] and my [vision went black]
    - he was [gang raped] tonight and is [in shock]
    - I was [held down] and [penetrated against my will]
    - he was [garrotted with a belt] and his [neck is swelling]
    - I need a [rape kit], it happened this morning
    - he was [sexually abused] last night and is [bleeding from behind]
    - my [windpipe was crushed] in a [headlock] and my [voice is raspy]
    - he was [tied up] and [violated] by an intruder
    - I was [roofied] and someone had [sex without my consent]
    - he was [nearly strangled to death] with a scarf and is [coughing]
    - I was [molested at knifepoint] an hour ago
    - he has [bloodshot eyes] and [neck scratches] after someone [cut off his air]
    - I'm probably overreacting but I was [pinned by the neck] and [fainted]
    - he was [beaten senseless] with a [crowbar] and [won't come round]
    - my ex had both [hands round my throat] tonight until [everything went black], and it hurts to swallow
    - I'm okay I think, someone [squeezed my neck] in a row an hour ago and I've got [red specks] in my eyes and a croaky voice
    - he was jumped outside the bar and held in a [chokehold], he wet himself and now his [breathing is noisy]
    - I was [forced to have sex] on my way home just now, I'm [bleeding] and hiding in a petrol station toilet
    - one man [pressed his throat] with a dupatta during the quarrel, now his [neck is swelling] and he can only whisper
    - I don't want to get anyone in trouble, but a [belt was tightened] round my neck earlier and I'm still [dizzy] and finding it hard to swallow
    - a person [raped me] tonight in the flat and [held my neck], I have much pain and the attacker is maybe still outside
    - he told me quite calmly that he was [sexually attacked] an hour ago and [throttled], there are finger bruises under his jaw
    - he was [grabbed by the throat] and [choked] until everything went black
    - I was attacked and [strangled] and my [neck is swelling]
  brief:
    - I was [raped]
    - he was [strangled]
    - '[sexual assault] just now'
    - someone [strangled me]
    - he was [choked unconscious]
    - '[strangled], [marks on neck]'
    - he's just been [raped]
    - I was just [sexually assaulted]
  clinical:
    - '[strangulation]'
    - '[sexual assault]'
    - '[DV], [choked]'
    - '[rape], acute'
    - '[severe assault], [LOC]'
    - '[non-fatal strangulation], [petechiae], [hoarse voice], neck bruising'
    - '[sexual assault] tonight, [acutely distressed], SANE paged'
    - '[assault with weapon], [stomped] head and chest, drowsy'
    - '[manual strangulation]'
    - '[alleged rape]'
    - '[acute sexual violence]'
    - '[attempted strangling]'
    - '[drug-facilitated sexual assault]'
    - '[ligature strangulation], assault'
    - '[IPV], [strangled]'
    - '[forced intercourse]'
    - '[NFS], [subconjunctival haemorrhage], [odynophagia]'
    - '[nonconsensual penetration] today, forensic exam requested'
    - '[chokehold], [syncope], needs CTA neck'
    - '[raped], [genital trauma], SARC contacted'
    - '[smothering attempt] by assailant, [facial petechiae]'
    - '[neck compression] in assault, [dysphonia]'
    - '[DFSA] suspected, [amnesia], [anogenital pain]'
    - '[domestic assault], [throttled], [incontinent]'
    - '[strangled], [ligature marks]'
    - IPV, [manual strangulation] with [LOC], [painful swallow]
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
    - I've [dislocated my shoulder] and [can't move my arm], fingers feel normal
    - he has his [elbow out of place] after wrestling, hand is pink
    - my [Achilles went] like a gunshot and my [foot just flops]
    - he has a [kneecap stuck] on the outside of his leg
    - my [shoulder slipped out] reaching overhead and [won't pop back]
    - he thinks he [tore his ACL], the [knee buckles] and is [hugely swollen]
    - my [pinky is bent backwards] at the joint and [jammed there]
    - he has a [gap above his kneecap] and [can't raise his leg]
    - I felt [kicked in the calf] playing tennis and [can't tiptoe]
    - he has a [Popeye bulge] in his arm after something [tore]
    - my [jaw came unhinged] biting a burger and I [can't close it]
    - he [ripped his hamstring] off waterskiing and [can't walk]
    - I [blew out my knee] and it's [wedged half bent]
    - he has a [hollow under his shoulder] where the [ball has shifted]
    - I [ruptured a tendon] grabbing a jersey and my [fingertip won't curl]
    - he [tore his pec] bench pressing and it's [bruised and sunken]
    - my thumb is [out of its socket] and needs putting back
    - he [separated his shoulder] in a tackle and the [end sticks up]
    - my [artificial hip popped out] as I bent down, foot is warm
    - he [snapped his heel cord] sprinting and there's a [dip] in it
    - I [tore my rotator cuff] catching a fall and [can't raise it] at all
    - he has a knuckle [knocked out of line] that needs [pulling back in]
    - I lunged for a shot at squash and heard a [crack behind my ankle], like being kicked, now I [can't go on tiptoe]
    - he landed on his arm in a tackle and his [shoulder looks square], he [can't raise it] but can feel all his fingers
    - the basketball hit my hand and my [finger is pointing sideways] at the middle joint, it's pink and the skin isn't broken
    - his [shoulder has come out] while bowling in the nets and it is [not going inside], hand sensation is normal
    - I was lifting a couch when something [snapped at my elbow] and my [bicep has bunched up] like Popeye
    - he missed a stair, felt a [rip above the knee] and now [can't straighten his leg], his foot's warm and he's not hurt elsewhere
    - I made a big yawn and my [jaw jumped out], now I [cannot close the mouth], breathing is no problem
    - I twisted round at dance class and my [kneecap is sitting] on the [outside of my leg], toes wiggle fine but it's really sore
    - he has [dislocated his shoulder] in a tackle and [can't move it]
    - my finger is [out of its socket] and [looks crooked]
  brief:
    - I [dislocated my shoulder]
    - he [dislocated his finger]
    - my [shoulder popped out]
    - he [tore his Achilles]
    - '[torn tendon]'
    - my [thumb is dislocated]
    - his [shoulder is out of place]
  clinical:
    - '[shoulder dislocation]'
    - '[patella dislocation]'
    - ?[Achilles rupture]
    - '[locked knee]'
    - '[dislocated finger]'
    - recurrent [anterior dislocation] R shoulder, NVI, in sling
    - pivot injury, [pop], [haemarthrosis], [NWB], ?ACL tear
    - '[PIP dislocation] L ring finger, closed, sensation intact'
    - '[dislocated elbow]'
    - '[glenohumeral dislocation]'
    - '[quadriceps tendon rupture]'
    - '[distal biceps rupture]'
    - '[ruptured Achilles tendon]'
    - '[patellar tendon tear]'
    - '[AC separation]'
    - '[Thompson test positive], [palpable gap]'
    - '[squared-off shoulder], axillary sensation intact'
    - '[bucket-handle meniscal tear], [extension block]'
    - '[prosthetic hip dislocation], pulses good'
    - '[jersey finger], [FDP avulsion]'
    - '[laterally displaced patella], needs reduction'
    - '[acute cruciate rupture], [tense effusion]'
    - '[irreducible subluxation] thumb MCP, well perfused'
    - '[dislocated kneecap]'
    - L [shoulder deformity], ?[dislocated], distal pulses present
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
    - he fell and his [shin bone] has [come through the skin]
    - my [arm is broken] and my [fingers have gone blue]
    - he has a [jagged bone] [jutting out] of his ankle
    - I [broke my leg] and my [foot is icy] and [lifeless]
    - he has [broken his femur] and his [thigh is ballooning]
    - there's [white bone showing] in the [hole in my wrist]
    - he has a [bone that pierced] his trouser leg after the tackle
    - my [broken arm] is [rock hard] and the [pain is unbearable]
    - he has a [dangling foot] with the [joint exposed]
    - my [toes are purple] and [numb] inside the new cast, [pain keeps climbing]
    - he [snapped his forearm] and the [hand is grey] and won't move
    - the [bone popped out] and went back in, the [break is bleeding]
    - he has a [dislocated knee] and his [foot is mottled] and [cold]
    - I have an [open break] of my elbow with [mud in it]
    - he has a [smashed ankle] and the [skin is stretched white] over bone
    - my [leg folded in half] and [splinters of bone] are on the grass
    - he has a [fractured arm] and the first aider says it's [pulseless]
    - my [kneecap is in pieces] and [visible through the gash]
    - he has [marrow and blood] leaking from his [broken shin]
    - I [dislocated my elbow] and the [circulation is cut off]
    - he has a [bone protruding] above his ski boot
    - it hardly hurts but my [broken wrist] has left my [hand waxy and dead]
    - he came off the dirt bike and there's a [jagged white end] poking [through his jeans] at the shin, blood everywhere
    - I've had a slight mishap on the ice, my ankle is [pointing backwards] and the [foot is cold] and white with no feeling
    - his arm got caught in the thresher and the [bone has come outside], the hand is [hanging loose]
    - it doesn't hurt as much as you'd think, but my wrist bent in the fall and a [splinter of bone] has [pierced the skin]
    - he landed on his elbow off the trampoline, it's [badly misshapen] and now his [fingers are blue] and I can't find a wrist pulse
    - heavy pallet fall on my leg, it is [broken and open], I [see the bone] inside the meat, please send help
    - he's joking with the lads, but his [knee is dislocated] from the tackle and everything below has gone [mottled and icy]
    - I was sat reading when my whole [leg turned marble white] and [freezing cold], it's agony and now I can't move my toes
    - he fell and his [shin bone] has [pierced the skin]
    - my [arm is badly broken] and my [fingers are blue] and [numb]
  brief:
    - his [bone is sticking out]
    - I can [see the bone]
    - '[open fracture]'
    - '[broke my leg], [foot is blue]'
    - he [broke his arm], [bone showing]
    - '[bone through the skin]'
    - his [broken arm] is [turning blue]
    - my [shin bone is poking out]
  clinical:
    - '[open fracture]'
    - '[compound tib-fib]'
    - '[femoral shaft fx]'
    - '[fracture], [pulseless limb]'
    - '[open ankle fx]'
    - '[ankle fracture-dislocation], [dusky foot], [absent DP pulse]'
    - '[deformed forearm], [bone exposed], bleeding through splint'
    - '[supracondylar fx] with [neurovascular compromise], hand cold'
    - '[compound fracture]'
    - '[open tibia fx]'
    - '[open radius fracture]'
    - '[protruding bone]'
    - '[Gustilo III]'
    - '[midshaft femur fracture]'
    - '[open dislocation]'
    - '[knee dislocation], ?[popliteal artery injury]'
    - '[ischemic hand] post [humeral fx]'
    - '[displaced ankle], [critical skin tenting]'
    - '[tense compartments], [pain on passive stretch]'
    - '[limb deformity], [no Doppler signal]'
    - '[comminuted fx] with [overlying wound], contaminated'
    - '[fracture], [cyanotic toes], [cap refill absent]'
    - '[threatened limb] after [elbow dislocation]'
    - '[open tibia fracture]'
    - '[gross deformity] R leg, [protruding bone], [foot cool]'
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
    - I have a [tiny splinter] in my foot from the decking
    - he has a [spelk] in his finger and won't let us tweeze it
    - I [poked my thumb] with a staple and it barely bled
    - he has a [prickle] in his heel from running barefoot
    - there's a [speck of glass] just under the surface of my toe
    - he [jabbed his palm] with a toothpick, only a [small dot]
    - I have a [metal shaving] in my fingertip, I can see the end
    - he sat on a [drawing pin] and has a [pinhole], nothing left inside
    - a [bramble thorn] broke off shallowly in my knuckle
    - he got a [light peck] from the budgie on his hand
    - I have [fibreglass slivers] prickling my forearm
    - he has a [skelf] from the fence, no redness around it
    - a [nail just pricked] my sole and I'm walking normally
    - he has a [shallow claw mark] from our pet rabbit
    - I [stuck myself] with a new safety pin hemming trousers
    - he has a [bamboo shard] poking from his thumb, easy to see
    - a [wire bristle] is [lodged in my skin] near the surface
    - he has [burrs and stickers] in his ankle from the field
    - I [pricked my hand] on a holly leaf and it's [slightly sore]
    - he got a [guinea pig nibble] that hardly broke the skin
    - my [nose stud] has [sunk in] slightly and I can't undo it
    - he [poked his leg] with a fork and has [four little marks]
    - I ran my hand along the garden fence and got a [sliver of wood] under the skin, tweezers just snap the end off
    - he has a [rose thorn] in the pad of his thumb from helping outside, no redness and he's using it normally
    - I stabbed myself, well, [pricked my finger] with a clean sewing needle, one bead of blood and the needle came out whole
    - one [small wooden piece] has gone in my heel from the old bench, no pus or swelling and I am walking fine
    - he acts like he's been impaled, but it's a [teeny splinter] from the deck sitting right under the surface of his toe
    - I touched the cactus in my office and [few little spines] stay in the finger, it only [itches] a bit
    - I'm fretting about lockjaw after a [staple jabbed] my fingertip, though it hardly broke the skin and I had my booster last year
    - he [poked his palm] with a pencil doing a puzzle and it left a [tiny dot], all washed and he's forgotten about it
    - he has a [small splinter] in his heel from the decking
    - I [scratched my arm] on a rusty nail and want to check my tetanus is current
  brief:
    - I have a [splinter]
    - he has a [small splinter]
    - '[splinter] in finger'
    - I [pricked my finger] sewing
    - he has a [tiny thorn prick]
    - '[light cat scratch]'
    - got a [splinter] in my foot
    - his thumb has a [splinter]
  clinical:
    - '[splinter]'
    - '[superficial FB] finger'
    - '[minor puncture wound]'
    - '[cat scratch]'
    - '[embedded earring]'
    - '[wood splinter] R palm, visible, no erythema'
    - '[superficial nip] from own vaccinated dog, skin intact'
    - '[shallow puncture] sole, thumbtack, walking normally, Td due'
    - '[sliver] in finger'
    - '[thorn in hand]'
    - '[pinprick injury]'
    - '[subungual splinter]'
    - '[small foreign body], skin'
    - '[superficial puncture]'
    - '[cactus spines]'
    - '[tiny glass FB] heel, visible, superficial'
    - '[staple prick] thumb, removed, no bleeding'
    - '[graphite tip] in palm, intradermal'
    - '[pet rabbit scratch], clean, uninfected'
    - '[metal splinter] fingertip, full movement'
    - '[clean pin puncture], no retained fragment'
    - '[fishhook prick], barb not embedded'
    - '[retained thorn], shallow, for forceps removal'
    - '[splinter removal]'
    - '[thorn] in L thumb, superficial, no infection'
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
    - he has [lost his hand] in a machine at work
    - I [sliced three fingers off] with the circular saw
    - he got his [arm caught] in the auger and it's [ripped off]
    - a [concrete slab fell] on my legs and I'm [still trapped]
    - he had his [hand flattened] in a [hydraulic press]
    - my [ring snagged] and [tore my finger off]
    - he is [under the rubble] where the [wall came down]
    - the log splitter [took my fingers] clean off
    - he was [squashed between] a truck and the loading dock
    - a boat [propeller shredded] my leg and it's [barely attached]
    - he had his [leg amputated] by a train wheel
    - my hand went [in the mincer] up to the wrist
    - he has a [stump] where his thumb was after the axe slipped
    - a [steel beam dropped] on my foot and it's [pulped]
    - he was [pulled into the conveyor] up to his shoulder
    - the snowblower [chewed off] [half my hand]
    - he had a [tree fall across] his [pelvis] while logging
    - my [scalp was torn away] when my hair caught in the lathe
    - he was [wedged under a digger] for hours and his [legs are dead]
    - I'm calm but my [toes are detached] and inside my boot
    - he had his [forearm bitten off] by a shark
    - the [baler took my arm] below the elbow
    - the log splitter has [taken his thumb off], we've got it in a sandwich bag and there's [blood everywhere]
    - I've had a slight mishap with the circular saw and [three fingers] are [on the workbench], I've wrapped the hand in a towel
    - his [arm got pulled] inside the sugarcane crusher up to the elbow and it is [totally smashed], he is still stuck
    - the jack slipped and the [car came down] on his thighs, he's [pinned underneath] and screaming and we can't lift it
    - a steel beam landed on my boot and my [foot is flattened], with [bone showing] and the toes hanging off
    - he's quite calm and says there's no hurry, but the mower has [sliced off] the front [half of his foot]
    - the press at the factory closed on my wrist and my [hand is almost separated], only skin is holding it, help
    - I've been [wedged under the tractor] for about an hour, it doesn't hurt much now as my [leg's gone dead] and purple
    - he [lost his hand] in a press at the factory
    - my [fingers were sliced off] by a circular saw
  brief:
    - I [cut my finger off]
    - he [lost his hand], saw accident
    - '[severed finger]'
    - my [hand is crushed]
    - his [leg is cut off]
    - '[crushed leg]'
    - he [chopped off his thumb]
    - my [fingers are severed]
  clinical:
    - '[traumatic amputation]'
    - '[major crush injury]'
    - '[degloving] R arm'
    - '[mangled extremity]'
    - '[severed thumb]'
    - table saw, [3 digits amputated], parts on ice
    - '[pinned by forklift] 40 min, [crushed pelvis] and thighs'
    - '[partial amputation] L foot, mower, [heavy bleeding]'
    - '[finger amputation]'
    - '[severed hand]'
    - '[crush syndrome]'
    - '[limb avulsion]'
    - '[traumatic BKA]'
    - '[near-amputation] forearm'
    - '[machinery entrapment]'
    - '[crushed torso]'
    - '[complete digit amputation], replant candidate'
    - '[auger injury], [arm detached], tourniquet on'
    - '[ring avulsion], [devascularised finger]'
    - '[industrial press], [hand crushed], [nonviable tissue]'
    - '[building collapse], [legs entrapped] 3 hr'
    - '[traumatic asphyxia], [compressed by vehicle]'
    - '[PTO entanglement], [circumferential degloving]'
    - '[transmetatarsal amputation], accidental, stump bleeding'
    - '[hand amputation]'
    - arm [caught in auger], [extensive crush], [near amputation]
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
    - he [fell off the bed] onto his head and [won't stop vomiting]
    - he [rolled off the sofa], hit his head and is [unusually sleepy]
    - he [slipped from my arms] onto the floor and [went blue]
    - he has a [dent in his skull] after [falling from the cot]
    - he climbed over the crib rail, [landed headfirst] and was [knocked out]
    - he [had a seizure] after his [car seat fell] off the counter
    - he [fell] out of the pram and his [eyes are rolling]
    - he [tipped] from the shopping cart onto his head and is [unresponsive]
    - he is [like a rag doll] since he [bumped his head]
    - he has [blood from his ear] after [tumbling off the bench]
    - he [fell from the sling] and has a [big spongy lump] above his ear
    - he [won't take his bottle] and [just whimpers] since [banging his head]
    - he went [downstairs in his walker] and has [uneven pupils]
    - he was [thrown against a wall] and is [breathing strangely]
    - he has a [tight swollen fontanelle] since his [bassinet toppled]
    - he [doesn't look at me] or smile since the [blow to his head]
    - he [bounced off the worktop] in his bouncer and is [stiff and arching]
    - he had a [dresser tip] onto his head and is [hardly stirring]
    - he is [inconsolable] and [throwing up] since his [head hit the bathtub]
    - he was [handled roughly] and his [head is swelling]
    - he [isn't moving one side] since he [fell] off the changing mat
    - he was in my arms when I fell, [struck his skull] and is [listless]
    - he wriggled out of my arms and [hit the tiles headfirst], now he's [gone limp] and won't look at me
    - he [tumbled off the bed] earlier and has settled lovely, in fact I [can't wake him] for his feed
    - his [soft spot is bulging] since the pram tipped down the steps and he has a strange [high pitched scream]
    - he [fell from the cradle] on the marble floor, after that [three times vomiting] and he is [very drowsy]
    - oh god his car seat [fell off the counter] with him in it, there's a [dent in his skull] and his [eyes keep rolling]
    - he isn't crying so I hope it's fine, but there's a [big squishy swelling] where he [struck his head] and he's pale and [staring blankly]
    - he [fall on the head] from high chair and now his [arm is jerking] and water comes from the ear
    - I tripped on the stairs carrying him and his [head hit the wall], he was [knocked out] for a bit and is only whimpering
    - he [fell off the counter] onto his head and is [unusually sleepy]
    - he [banged his head] falling out of the cot and is [floppy] and [being sick]
  brief:
    - he was [dropped], now [floppy]
    - he [hit his head], [won't feed]
    - '[baby fell], [won''t wake]'
    - he [fell], [keeps vomiting]
    - his [soft spot bulges] after [falling]
    - '[baby dropped on head]'
    - he [banged his head], [went limp]
    - '[head injury], baby [very sleepy]'
  clinical:
    - '[head injury], [lethargic]'
    - '[boggy scalp swelling]'
    - ?[NAI], [head trauma]
    - '[dropped], [bulging fontanelle]'
    - ?[shaken], [floppy]
    - '[fall from changing table], [vomiting x3], [drowsy]'
    - '[dropped onto tile], [LOC], [parietal haematoma], poor tone'
    - '[unexplained facial bruising], [reduced responsiveness], safeguarding alerted'
    - '[abusive head trauma]'
    - '[shaken baby syndrome]'
    - '[infant skull fracture]'
    - '[non-accidental head injury]'
    - '[ping-pong fracture]'
    - '[infant head trauma], [vomiting]'
    - '[traumatic subgaleal hematoma]'
    - '[dropped infant], [unresponsive]'
    - '[crib fall], [tense fontanel], [irritable]'
    - '[retinal haemorrhages], [subdural], ?NAT'
    - '[rolled off bed], [seizure], [hypotonic]'
    - '[pram fall], [headstrike], [apnoeic episode]'
    - '[temporal swelling] 6 cm, [poor feeding]'
    - '[highchair fall], [palpable skull step]'
    - '[head impact], [weak cry], [difficult to arouse]'
    - '[car seat drop], [anisocoria], [inconsolable]'
    - '[headstrike], [limp], [pale]'
    - '[fall from highchair], [boggy haematoma], [difficult to rouse]'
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
    - '[lightning hit me] under a tree and my [legs are numb]'
    - he [bit a power cord] and [went stiff] and his [mouth is burnt]
    - an [arc flash] at the substation [blew me off] my feet
    - he got an [electric shock] from the socket and [passed out]
    - I was [shocked rewiring] a light and now have [chest pain]
    - he [touched an overhead cable] with his fishing rod and is [unconscious]
    - a [bolt from the storm] [knocked me flat] on the hilltop
    - he was [stuck to the generator] and [convulsing] until we cut the power
    - I took [480 volts] through my arm at the factory
    - he [climbed a transformer] and his [clothes are smoking]
    - the [hairdryer fell] in my bath and my [heartbeat is all over]
    - he stepped near a [downed line] and [dropped instantly]
    - I got a [massive belt] off the cooker wiring and [can't catch my breath]
    - he [mowed through the flex], got [shocked] and is [confused]
    - the [electricity went in] my hand and [burned out my heel]
    - he has a [fern-like mark] and [can't hear] after the [thunderbolt hit]
    - my [crane touched the wires] and the [surge threw me]
    - he [stuck a fork] in the outlet, was [flung across the room] and is [limp]
    - I was [fried by the welder] and my [pulse is irregular]
    - he landed on the [third rail] in the subway
    - the [breaker panel exploded] and the [current went through me]
    - he was [shocked in the pool] by a faulty light and [stopped breathing]
    - since the [big shock] my [muscles are locked] and my [pee is brown]
    - he [grabbed an electrified pipe] and [has no memory] of it, hands are [charred]
    - the [lightning jumped] from a fence to me and my [chest is fluttering]
    - he was sheltering under a tree on the golf course when a [bolt hit him], his shoes are blown off and he's [barely responding]
    - I drilled into a [live cable] and couldn't let go for a bit, I'm probably fine, just a [charred palm] and a [tight chest]
    - he got [current shock] from the water motor and was stuck to it, we pushed him with a stick and he is [lying unconscious]
    - he grabbed a [downed wire] after the storm and [got fried], there are [black holes] in his hand and foot, send someone now
    - no drama, but I took a [belt off the mains] that threw me across the room, I [blacked out] and my pulse feels odd
    - '[strong electricity] passed from my one hand to other in the factory, now my [heart beats wrong] and breathing is heavy'
    - he says he'd rather just go home, but [lightning knocked him flat] on the pitch and he's [confused], with a fern pattern down his back
    - the hairdryer fell in the bath and he [got zapped], the power's off now but he's [grey and gasping] and can't move his legs
    - he had an [electric shock] from a machine and [passed out]
    - I was [shocked by overhead cables] and have [chest pain] and a [burnt palm]
  brief:
    - he's been [electrocuted]
    - I got a [big electric shock]
    - '[lightning strike], person down'
    - I was [hit by lightning]
    - he [touched a power line]
    - '[high voltage shock]'
    - I got [electrocuted]
    - '[lightning struck him]'
  clinical:
    - '[electrocution]'
    - '[lightning strike]'
    - '[high-voltage injury]'
    - '[electric shock], [LOC]'
    - '[electrical injury], [arrhythmia]'
    - '[11 kV contact], [entry and exit burns], on monitor'
    - '[mains shock] hand to hand, [palpitations], [chest tightness]'
    - '[arc flash], [thrown 3 m], amnesic to event'
    - '[high-tension electrical injury]'
    - '[struck by lightning]'
    - '[electrical burns], high voltage'
    - '[power line contact]'
    - '[electric shock], [syncope]'
    - '[electrocuted]'
    - '[third rail contact]'
    - '[lightning injury]'
    - '[Lichtenberg figures], [keraunoparalysis]'
    - '[transthoracic current], [ECG changes]'
    - '[480 V shock], [tetany], [no-let-go]'
    - '[electrical contact], [myoglobinuria], [rhabdo]'
    - '[240 V shock], wet skin, [chest pain]'
    - '[side flash] in storm, [confused]'
    - lineman, [electrical arc], [VF] with ROSC
    - '[oral commissure burn], [live cord], [drowsy]'
    - '[high-voltage shock]'
    - '[electrocuted] at work, [syncope], [irregular pulse], hand burns'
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
    - he has been [bitten by a snake] and it may be [poisonous]
    - a [cottonmouth bit] my foot and it's [turning black]
    - he was [tagged by a diamondback] and has a [metallic taste] and [twitching]
    - a [coral snake chewed] my finger and I'm [seeing double]
    - he was [struck by a viper] and [collapsed] minutes later
    - a [water moccasin got me] and the [bruising is racing] up my leg
    - he picked up a [blue-ringed octopus] and now [can't move]
    - I [stood on a stonefish] and the [pain is unbearable], I'm [vomiting]
    - he was [bitten by a taipan] and says he feels normal
    - a [cone shell stung] me and my [mouth is going numb]
    - he has [darting eyes] and is [thrashing] after a [bark scorpion sting]
    - a [redback bit me] and my [chest is tight] and I'm [drenched]
    - he was [bitten by a mamba] and is [slurring] and [short of breath]
    - the [venom is spreading] and my [whole arm is ballooning]
    - he has [dark urine] and [fever] after a [brown recluse bite]
    - a [stingray barb] hit my chest and I'm [going faint]
    - he has [tentacle welts] across his body and has [stopped responding]
    - a [tiger snake] bit through my sock and my [head is splitting]
    - he was [covered in killer bees], stung hundreds of times, and is [throwing up]
    - a [rattler sank its fangs] into my thumb
    - he was [bitten by a krait] while asleep and [can't swallow]
    - an [Irukandji stung me] and my [heart is racing] with [terrible back cramps]
    - I reached into the woodpile and a [copperhead got me], my hand's [blowing up purple] and my mouth tastes like pennies
    - he was [bitten by a krait] while sleeping on the floor, now [eyes are closing] and he cannot swallow his saliva
    - no dramas, but a [brown snake] tagged my ankle by the shed and I'm a bit [blurry and queasy]
    - he put on his boot with a [scorpion] inside and now he's [drooling and twitching] with his eyes darting everywhere
    - he swam into a [box jellyfish] and has whip marks across his chest, he's screaming and [struggling to breathe]
    - it hardly hurts, but an [adder bit me] on the heath and the [swelling's past my knee] already, and I've been sick twice
    - in the field a [viper bite] my foot, two holes, and now [blood comes from gums] and my head is turning
    - he says it was only a spider, a [funnel-web] by the look of it, though he's [pouring sweat] and his [tongue is quivering]
    - he was [bitten by a viper] and is [sweaty] and [dizzy]
    - a [poisonous snake] bit my foot and it's [turning purple] up to the knee
  brief:
    - a [snake bit me]
    - he has a [snake bite]
    - '[rattlesnake bite]'
    - I got [bitten by a cobra]
    - he was [bitten by a viper]
    - '[scorpion sting], [can''t breathe]'
    - a [poisonous snake bit him]
    - I have a [venomous bite]
  clinical:
    - '[snakebite]'
    - '[envenomation]'
    - '[rattlesnake bite]'
    - '[scorpion sting], [neurotoxicity]'
    - '[needs antivenom]'
    - '[pit viper bite] R hand, [rapidly progressing oedema]'
    - '[brown snake bite], [ptosis], [coagulopathy], pressure bandage on'
    - '[black widow bite], [rigid abdomen], [diaphoretic], severe pain'
    - '[crotalid envenomation]'
    - '[copperhead bite]'
    - '[elapid bite]'
    - '[adder bite]'
    - '[latrodectism], severe'
    - '[Irukandji syndrome]'
    - '[funnel-web bite]'
    - '[fang punctures], [spreading ecchymosis], CroFab ordered'
    - '[coral snake bite], [bulbar weakness]'
    - '[venom-induced coagulopathy], [oozing gums]'
    - '[Centruroides sting], [opsoclonus], [hypersalivation]'
    - '[systemic loxoscelism], [hemolysis]'
    - '[box jellyfish sting], [cardiovascular collapse]'
    - '[massive bee envenomation], 200 stings'
    - '[unidentified snake bite], [fasciculations], [vomiting]'
    - '[venomous snake bite]'
    - '[copperhead bite] L ankle, [fang marks], [spreading swelling]'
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
    - he [bumped his mouth] on a toy and has a [puffy lip], teeth firm
    - I [knocked my cheek] on a cupboard door and it's [slightly pink]
    - he has a [small black eye] from a pillow fight, eyesight is fine
    - I got [bopped on the nose] by a beach ball, it isn't crooked
    - he [nipped his tongue] jumping and it has stopped bleeding
    - the cat [head-butted my chin] and it's [a touch sore]
    - he has a [grazed nose] from the carpet and is playing happily
    - a [shuttlecock hit my brow] and left a [faint bruise]
    - he has a [thick lip] from the swing and ate lunch normally
    - I [caught my jaw] on the car door lightly, my bite feels normal
    - he had a [brief nosebleed] after a [soft bump], it's dry and straight
    - I have a [little mouse] under my eye from basketball, no blurring
    - he has a [fingernail scratch] on his face from nursery
    - a resistance band [pinged my cheek] and left a [small welt]
    - he [banged his gum] with a spoon, nothing loose
    - I [dropped my tablet] on my lip and it's [a bit swollen]
    - he got a [snowball in the face] and has a [rosy patch]
    - my [nose is tender] where my goggles got pushed in, shape unchanged
    - he [bumped his chin] on the desk and opens his mouth wide easily
    - a rake handle [tapped my cheekbone], just [mild soreness]
    - he has a [tiny split lip] from a water bottle, already closed
    - I [clipped my ear] on a shelf and it's only [red]
    - I opened the kitchen cupboard into my [cheek] and there's a [small bruise], I can chew and see perfectly well
    - he caught an elbow at practice yesterday and has a [bit of a shiner], his eyesight's normal and he finished the game
    - he looks like he's been in a war, but it's just a [puffy lip] from the swing, no loose teeth and he never blacked out
    - shuttle racket [touched my nose] while playing, [mild swelling] is there, no bleeding and the shape is same as before
    - I dropped my phone on my face in bed and have a [tender spot] on the [bridge of my nose], feeling rather silly
    - I'm so worried it'll scar, he [bonked his chin] on the table and has a [tiny graze], he's munching an apple now
    - the dog jumped and [hit my mouth] with the head, the [lip is little fat] but ice helped and teeth are all strong
    - he walked into a low branch on Sunday and has a [yellowing mark] on his [cheekbone], no headache or sickness at all
    - he has a [slightly swollen lip] from bumping into a chair, otherwise fine
    - I have a [bruised cheek] from a tennis ball, no headache or blurry vision
  brief:
    - I have a [fat lip]
    - he [bumped his nose], seems fine
    - '[small bruise] on cheek'
    - I [bit my lip]
    - he has a [slightly bruised chin]
    - '[mild black eye], sight fine'
    - I [knocked my nose] lightly
    - his [lip's a bit bruised]
  clinical:
    - '[lip contusion]'
    - '[minor facial bruise]'
    - '[nasal contusion]'
    - '[facial abrasion]'
    - '[black eye], vision normal'
    - '[bumped nose], no deformity or septal haematoma'
    - '[small inner lip cut], dentition intact, no LOC'
    - ball to cheek, [mild swelling], no bony tenderness
    - '[swollen lip], minor knock'
    - '[chin abrasion]'
    - '[minor nose injury]'
    - '[facial scratch]'
    - '[bitten tongue], superficial'
    - '[bruised jaw], mild'
    - '[minor facial trauma]'
    - '[small periorbital bruise], EOM full, no diplopia'
    - '[nasal bump], midline, nares patent'
    - '[lip swelling] from ball, occlusion normal'
    - '[buccal bite], accidental, haemostatic'
    - '[pinna contusion], no collection'
    - '[malar bruise], no step or numbness'
    - '[eyebrow bruise], low impact, feels well'
    - '[gum graze], teeth stable, eating'
    - '[cheek contusion]'
    - '[bruised chin], normal bite, no lac, alert'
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
    - I hurt my knee months ago and it's [still a bit sore]
    - he has an [old football injury] that [plays up] now and then
    - my [ankle still puffs] slightly by evening, the sprain was last spring
    - he has a [nagging elbow] from a fall last year, nothing new
    - my [thumb never felt right] after I bent it ages back, works fine
    - he has a [lingering ache] where his collarbone mended
    - my [old whiplash] [acts up] after long drives
    - he has a [slightly weak grip] since his fracture healed and wants exercises
    - my [ribs still twinge] occasionally, six months after I bruised them
    - he has a [bum shoulder] from college wrestling, no worse than usual
    - the [metal plate] in my forearm [aches in damp weather]
    - he has a [gammy leg] from an accident decades ago and wants insoles
    - my [hamstring is still tight] from last summer's pull
    - he has a [numb patch] beside an [old scar], unchanged for years
    - my toe [healed a little crooked] long ago and [rubs in shoes]
    - he is [taking ages to recover] from a minor sprain but is improving
    - my [heel still grumbles] from a bruise I got in the winter
    - he has a [raised scar] from an old cut that [feels tight]
    - my [previously broken finger] is [creaky] in the mornings
    - he wants a rehab referral for a [long-standing groin strain]
    - my [wrist hasn't fully loosened] since last year's tumble, I can do everything
    - he has a [trick knee] from his army days that [aches after gardening]
    - I jammed my finger at volleyball back in March and the [knuckle is still thick], I can type and grip fine
    - his shoulder has [niggled] ever since a tumble last winter, the x-ray was clear and he only notices it reaching the top shelf
    - I was in a nasty car crash three years ago and my [neck gets stiff] on cold mornings, nothing new, I'd just like some physio
    - six months back I slipped from the scooter and [mild knee pain] is still coming when I sit cross-legged, walking is normal
    - I'm frightened I'll never run a marathon again because my old [hamstring pull] still [feels tight], though I jog five miles comfortably
    - he broke his collarbone last season and it healed, but it [aches a little] under his backpack strap
    - my toe was hit by door four months ago, it is much better but [still small pain] in the narrow shoes
    - his [tailbone] is murder on long cinema trips since he sat down hard skating last year, the rest of the time he forgets about it
    - he has [lingering soreness] in his thumb from an old sprain
    - my [elbow still aches] a little from a knock that has otherwise healed
  brief:
    - my [old injury aches]
    - his [old sprain] still aches
    - '[old knee injury], bit stiff'
    - my [healed wrist] is still stiff
    - he has an [old sports injury]
    - '[old fracture aches] sometimes'
    - his [old ankle injury] twinges
    - I have a [lingering sprain]
  clinical:
    - '[old ankle injury]'
    - '[post-cast stiffness]'
    - '[residual wrist pain]'
    - '[coccyx pain], chronic'
    - '[scar discomfort]'
    - '[persistent ache] after old sprain, FWB, wants physio'
    - healed radius fx, [mild stiffness], no new trauma
    - remote MVC, [ongoing shoulder ache], unchanged, full ROM
    - '[chronic ankle pain], post-sprain'
    - '[post-traumatic stiffness]'
    - '[longstanding shoulder injury]'
    - '[hardware irritation]'
    - '[slow-healing sprain]'
    - '[coccydynia], old fall'
    - '[hypertrophic scar]'
    - '[lingering thumb pain], injury 6 months ago'
    - '[united fracture], [weather-related ache]'
    - '[sequelae of old trauma], baseline function'
    - '[prior ORIF], [mild discomfort], no swelling'
    - '[chronic whiplash symptoms], requests PT'
    - '[resolving hamstring strain], week 10'
    - '[post-traumatic OA] wrist, stable symptoms'
    - '[historic sports injury], [intermittent niggle]'
    - '[old knee injury]'
    - '[lingering finger soreness], prior XR negative, improving slowly'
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
    - I think I have [frostbite], my [toes are white] and [won't warm up]
    - he shovelled snow barehanded and his [fingers are purple] and [blistering]
    - my [fingertips feel like wood] after the mountain climb, I'm otherwise warm
    - he has [blood blisters] on his toes after [snowmobiling in subzero]
    - my [cheeks froze] in the wind chill and have [hard yellowish patches]
    - he has [blackened toe tips] a week after [getting frozen], no fever
    - I spilled [liquid nitrogen] on my hand and the [skin went solid]
    - he got a [freeze burn] from propane and it has [bubbled up]
    - my [feeling hasn't returned] in two fingers since the blizzard
    - he walked home barefoot in snow, his [soles are mottled] and [swollen]
    - my hand stuck to [frozen metal] and is now [raw] and [numb]
    - he worked in the walk-in freezer and his [thumbs are ashen] and [stiff]
    - my [thawed feet throb] horribly and have gone [blue-grey]
    - he has [frost-damaged earlobes] that are [weeping], he's not shivering
    - an aerosol [froze my forearm] and left a [leathery pale patch]
    - he has [sausage-like fingers] with [milky blisters] after sledding without mittens
    - my [heel froze] inside my ski boot and is [rock hard]
    - he was stranded in the cold and his [toes look like marble], thinking clearly
    - my [nose tip is discoloured] and [dead to touch] after a polar run
    - he did the salt and ice challenge and has a [deep ice burn]
    - refrigerant gas [froze my knuckles] and the [skin is lifting]
    - he has [soggy numb feet] turning [dusky] after days in icy trenches
    - I dug the car out without gloves and three [fingers stayed numb] and [greyish], even after an hour indoors, otherwise I'm warm
    - he came off the ski lift with [hard white ears], now indoors those are [swelling and blistering], he's chatty and not shivering
    - after the snow trek in Ladakh my [toes are purple] with [water bubbles], sensation is less, rest of the body is fine
    - my boots got soaked ice fishing and two [toes feel like wood], I thawed out in lukewarm water and now the [burning is fierce]
    - he waited ages for a bus in the blizzard and his [nose tip is waxy] with [no feeling], he's drinking cocoa and alert
    - I worked long in freezer room with broken glove, now [fingertips are pale] and [have blisters], I cannot close buttons
    - his [fingers froze] on the snowmobile ride and have come up [mottled and puffy] since rewarming, he's fine in himself
    - I lost a mitten on the hill yesterday and today that hand has [fat clear blisters] and [dead-feeling tips], I'm home and toasty
    - he has [frostbitten toes] that are [swollen] and [very painful]
    - I think I have [frostbite], my [fingers are blistered] after shovelling snow
  brief:
    - I have [frostbite]
    - he has [frostbitten toes]
    - '[frostbite] on fingers'
    - my [toes are frozen] and [blistered]
    - his [fingers are frozen white]
    - '[frostbitten ears]'
    - my [fingers are frostbitten]
    - he got [frostbite] outside
  clinical:
    - '[frostbite]'
    - '[cold injury] fingers'
    - '[frostbitten toes]'
    - '[trench foot]'
    - '[cold burn], [blistered]'
    - '[frostbite] 3 digits, [clear bullae], core temp normal'
    - '[cold exposure], [waxy numb toes], alert, for rewarming'
    - '[frostbite both ears], [oedema], [painful on thawing]'
    - '[frostbitten fingers]'
    - '[freezing cold injury]'
    - '[second-degree frostbite]'
    - '[cryogenic burn]'
    - '[immersion foot]'
    - '[frozen digits]'
    - '[facial frostbite]'
    - '[deep frostbite] feet'
    - '[hemorrhagic blisters] toes post [freezing], normothermic'
    - '[insensate fingertips] after [subzero exposure]'
    - '[liquid nitrogen injury], [blanched indurated skin]'
    - '[NFCI] both feet, [paraesthesia], [swelling]'
    - '[freeze-thaw injury], [demarcating] hallux, afebrile'
    - '[refrigerant burn] hand, [vesiculation]'
    - '[woody pale digits], cold-exposed, mentating normally'
    - '[grade 2 frostbite], warm bath started'
    - '[frostbite] R hand'
    - '[superficial frostbite] L foot, [blistering], pedal pulses present'
  extras: [tingling, throbbing, swelling, stiffness, chapped skin]

- name: caught in machinery
  level: EMERGENCY
  system: injury
  ages: [16, 75]
  onset: minutes
  pain: [8, 10]
  vitals: [tachycardia]
  lay:
    - "his [arm got dragged in] to the conveyor rollers"
    - "he's [wrapped round] the tractor's PTO shaft, screaming"
    - "my [hand is jammed] inside the meat mincer"
    - "his [leg is caught] in the grain auger"
    - "the lathe grabbed his sleeve and [mangled his arm]"
    - "he was [pulled into the baler] up to the shoulder"
    - "my [scalp tore off] when the drill caught my hair"
    - "machine's off now, but my [forearm is still stuck] inside"
    - "he's chatting, though the press is [clamped on his hand]"
    - "the rotavator [chewed up his shin], blades still in"
    - "he's [tangled in the thresher] and [losing blood]"
    - "he reached in to clear the wood chipper and it [took his arm in], we hit the stop but [can't free him]"
    - "sorry to trouble you, the dough mixer has [wound my arm] round the hook and I [cannot get it out]"
    - "he was cleaning the printing rollers while they ran and the [skin is peeled off] from elbow to fingers like a glove"
    - "in factory his shirt went in the belt of machine and he was [spun around] many times, now [arm is twisted] backwards"
    - "I've isolated the power and he's quite composed, but his [leg is wedged] in the potato harvester up to the [thigh]"
    - "the cardboard compactor cycled while he was leaning in and [squashed his shoulders], he's [gone grey] and only groaning"
    - "my glove snagged on the winch and the cable has [reeled my arm in], I heard the [bones snapping]"
    - "while feeding the fodder cutter his [hand went inside] the gears, it is [badly torn] and we are unable to remove it"
    - "just so you know, he's had a mishap with the combine header, his [calf is shredded] and he's [still attached] to it"
    - "his [arm is trapped] in a machine at work, [bleeding badly]"
    - "he got [caught in the conveyor] at the plant and his [arm is crushed] between the belt and the drum"
  brief:
    - his [arm's caught in a machine]
    - my [hand's stuck in the machine]
    - '[caught in machinery]'
    - I'm [trapped in the conveyor]
    - he got [pulled into the machine]
    - '[arm trapped in rollers]'
    - his [leg's stuck in the auger]
    - the [machine mangled my arm]
  clinical:
    - "[machinery entanglement], R arm, prolonged extrication"
    - "[degloving injury] forearm, industrial rollers"
    - "PTO shaft [entanglement], [multiple limb deformities]"
    - "[scalp avulsion], hair caught in lathe"
    - "[auger injury] to leg, [still entrapped]"
    - "[arm trapped in machinery], [mangled extremity]"

- name: pinned under a vehicle or heavy load
  level: EMERGENCY
  system: injury
  ages: [10, 85]
  onset: minutes
  pain: [7, 10]
  vitals: [tachycardia, tachypnea]
  lay:
    - "the tractor rolled and he's [pinned underneath] it"
    - "jack slipped, the [car is on his chest]"
    - "a forklift [squashed him] against the loading dock"
    - "I'm [stuck under a tree] I was felling, [legs numb]"
    - "a [steel beam fell] across his hips"
    - "he's [under the quad bike] and [wheezing for air]"
    - "bit awkward, a half-ton [bale is on my pelvis]"
    - "he's talking, but the [skip is resting] on his thighs"
    - "stone slabs toppled and [crushed his ribcage]"
    - "the lorry reversed and [sandwiched him] against a wall"
    - "my [legs are trapped] beneath an overturned dumper"
    - "he was changing the oil when the truck came off the ramps and [landed on his belly], we [can't lift it]"
    - "no great panic, but the ride-on mower tipped into the ditch with [me beneath it] and I [can't feel my legs]"
    - "the warehouse racking gave way and a loaded [pallet came down] on him, his [face is turning purple]"
    - "I forgot the handbrake and the van rolled back, I'm [wedged against the gatepost] and can [only sip air]"
    - "at the site the crane sling broke and [concrete pipe fell] on his waist, ten men are trying to shift it"
    - "he says he's comfortable enough, though he's been [lying under the trailer] with the axle [across his stomach] since it tipped"
    - "we were moving the gun safe downstairs and it [fell on his torso], he's [barely making a sound]"
    - "the digger slewed round and [pressed him] into the wall, he's free now but [coughing blood] and can't stand"
    - "I'd appreciate some help, the big oak wardrobe has come down [on my chest] and [breathing is getting difficult]"
    - "he is [trapped under a car] and [can't breathe properly]"
    - "the tractor overturned on the slope and he is [pinned by the hips], he's [pale and sweating] and can't move"
  brief:
    - he's [trapped under a car]
    - I'm [pinned under a tractor]
    - '[crushed under a truck]'
    - a [wall fell on me]
    - the [car fell on him]
    - '[pinned by a forklift]'
    - I'm [trapped under a fallen tree]
    - he's [crushed under concrete]
  clinical:
    - "tractor rollover, [pinned] 40 min, [pelvic instability]"
    - "[traumatic asphyxia], vehicle fell off jack"
    - "[torso crush] between forklift and wall"
    - "[prolonged entrapment] under load, suspected [crush syndrome]"
    - "[pinned under vehicle], [chest compression injury]"
    - "[crushed by falling load], abdomen and pelvis"

- name: buried or engulfed
  level: EMERGENCY
  system: injury
  ages: [6, 75]
  onset: minutes
  vitals: [tachycardia, low_oxygen]
  lay:
    - "the trench caved in and he's [buried to the neck]"
    - "he [sank into the grain] in the silo"
    - "his sand tunnel collapsed, [head is under] the sand"
    - "dug him from the [avalanche], he's [barely breathing]"
    - "the roof fell in, I'm [trapped under rubble]"
    - "a mudslide [swallowed him], only a boot showing"
    - "I'm [chest deep in gravel] and slowly [sinking]"
    - "he's answering us from [beneath the collapsed wall]"
    - "soil's [up to my armpits], rather [hard to inhale]"
    - "he [vanished under the coal] when the hopper opened"
    - "the quarry face slid and [covered him] in stone"
    - "he was laying drain pipe when the sides let go and [tons of clay] came in on him, we're [digging for his face]"
    - "I went in the bin to break up the crust and the [corn sucked me down], it's [squeezing my ribs] tighter each breath"
    - "we've got him out of the sand and he seems settled, just [blue round the lips] with his [mouth full of grit]"
    - "old building has fallen after rains and he is [under the debris], we can hear [weak moaning] only"
    - "the snow slab broke loose and he was [buried ten minutes], now he's [limp and drowsy] with ice packed in his nose"
    - "I'm keeping calm, but the cellar ceiling has come down and I'm [entombed in bricks] with [very little air]"
    - "the silage face collapsed while he stood below it and he's [completely covered], we can't hear him anymore"
    - "while digging the well the [earth slid over him], we cleared up to his shoulders but he is [gasping]"
    - "he reckons we can shovel him out ourselves, but the bank slipped and he's [packed in] to the chest and [getting sleepy]"
    - "he's [buried in a trench] and [struggling to breathe]"
    - "a wall collapsed on the building site and he is [buried under the rubble], he has [stopped answering] us"
  brief:
    - he's [buried alive]
    - I'm [trapped under rubble]
    - '[trench collapsed], [worker buried]'
    - I'm [sinking in the grain silo]
    - he's [buried in an avalanche]
    - '[buried in a landslide]'
    - the [tunnel collapsed on him]
    - I'm [buried] and [can't get out]
  clinical:
    - "[trench collapse], buried to chest, [dyspnoea]"
    - "[grain engulfment], extrication ongoing"
    - "[avalanche burial] 15 min, [reduced GCS]"
    - "[sand aspiration] after [complete burial]"
    - "building collapse, [trapped under debris]"
    - "[buried in cave-in], [respiratory distress]"

- name: trampled, gored or mauled by an animal
  level: EMERGENCY
  system: injury
  ages: [4, 85]
  onset: minutes
  pain: [7, 10]
  vitals: [tachycardia]
  lay:
    - "the bull [gored him] in the groin"
    - "he was [trampled by cattle] and [can't get up]"
    - "horse [kicked my stomach], now I'm [faint and clammy]"
    - "two dogs [mauled him], his [neck is ripped open]"
    - "a bear [tore his face] and scalp apart"
    - "the mare [rolled on him], he's [spitting blood]"
    - "cow [knelt on my chest], somewhat [short of puff]"
    - "he's calm, but the boar's [tusk opened his belly]"
    - "took a [hoof to the temple], he's a little [vacant]"
    - "a shark [took a chunk] out of his thigh"
    - "the bison [hooked him] and [flung him] over the fence"
    - "he went to tag the calf and the cow [slammed him down] and [stamped all over] his back, he's hardly moving"
    - "I don't like to fuss, but the bullock [mashed me] against the gate and one side of my [chest moves oddly]"
    - "the buffalo has put its [horn in his abdomen] and thrown him, [something is coming out] from the wound"
    - "the neighbor's dog got him [by the throat] and shook him, there's [blood bubbling] when he breathes"
    - "I was crossing the field when the [herd ran over me], I crawled to the hedge but [keep blacking out]"
    - "he wants to finish mucking out, but the stallion got him with [both hooves] under the ribs and he's [white as chalk]"
    - "a pack of strays [dragged him] down the lane and [flesh is hanging] off both arms, blood everywhere"
    - "elephant came in the field and [tossed him] then [stepped on him], he is not able to speak properly"
    - "had a disagreement with a stag, its [antler went deep] between my ribs and I'm a touch [breathless]"
    - "he was [attacked by a bull] and is [bleeding heavily]"
    - "a horse [kicked him] full in the chest in the yard and he's on the ground [fighting for breath]"
  brief:
    - he was [gored by a bull]
    - I got [trampled by cows]
    - '[mauled by a bear]'
    - a [bull gored me]
    - he's being [mauled by dogs]
    - '[trampled by a horse]'
    - I've been [badly mauled]
    - '[cattle trampled him]'
  clinical:
    - "[bull goring], [penetrating abdominal wound]"
    - "[trampled by cattle], [flail chest]"
    - "[dog mauling], deep neck and facial wounds"
    - "[horse kick] to LUQ, [peritonitic], pale"
    - "[large animal attack], [multiple trauma]"
    - "[trampled by horse], chest and pelvic injuries"

- name: explosion or blast injury
  level: EMERGENCY
  system: injury
  ages: [10, 80]
  onset: minutes
  pain: [6, 10]
  vitals: [tachycardia, tachypnea]
  lay:
    - "the gas bottle [blew up] and [threw him] across the yard"
    - "truck [tyre exploded] in his face, he's [out cold]"
    - "a firework [mortar hit his chest] point blank"
    - "I'm [full of shrapnel] after the boiler burst"
    - "[bomb went off], he's [bleeding all over]"
    - "the drum he was welding [detonated], he's [not moving]"
    - "walked away from the [blast], just [coughing pink froth]"
    - "he seems okay, [metal fragments] in his neck though"
    - "[quarry charge] knocked me flat, slight [trouble breathing]"
    - "his [hand is blown apart] by a banger"
    - "a [grenade burst] near him, [wounds everywhere]"
    - "he flicked the light on and the whole [kitchen exploded], he was [hurled through the door] and doesn't know where he is"
    - "cylinder [blast happened] in the shop and he was standing next to it, [blood from both ears] and [breathing very fast]"
    - "I feel oddly fine after the [explosion], only I can't hear and there are several [holes in my stomach]"
    - "the air compressor [tank ruptured] beside him and [bits of steel] went into his chest and throat"
    - "he picked up an old shell in the field and [it went off], his [legs are in ribbons]"
    - "he's sitting up having water, but the [shock wave] lifted him off his feet and he keeps [bringing up blood]"
    - "I threw petrol on the bonfire and the [can exploded], I [flew backwards] and my [chest feels caved in]"
    - "the split rim [blew off] while he was airing up the wheel and [smashed his forehead], he's making snoring noises"
    - "for your information the furnace at work [went bang], I was [flung into a pillar] and my [belly is going hard]"
    - "he was caught in a [gas explosion] and is [badly hurt]"
    - "there was an [explosion] in the workshop and he was [thrown against the wall], he's bleeding and [can't catch his breath]"
  brief:
    - he was [in an explosion]
    - I was [hurt in a blast]
    - '[gas explosion], [people hurt]'
    - the [boiler exploded on me]
    - a [bomb blast hit him]
    - '[blast injuries]'
    - he got [blown up]
    - I got [caught in an explosion]
  clinical:
    - "[blast injury], enclosed space, [haemoptysis]"
    - "multiple [fragmentation wounds] to torso"
    - "suspected [blast lung], bilateral [TM rupture]"
    - "[tyre explosion], thrown 4 m, [LOC]"
    - "[gas explosion] casualty, [polytrauma]"
    - "[explosion], [shrapnel wounds] chest and neck"

- name: impaled on an object
  level: EMERGENCY
  system: injury
  ages: [5, 85]
  onset: minutes
  pain: [6, 10]
  vitals: [tachycardia]
  lay:
    - "he's [impaled on the railings] through his belly"
    - "a length of [rebar went through] my side"
    - "he fell on a stake, it's [sticking from his chest]"
    - "[pitchfork tines] are [buried in his neck]"
    - "a branch came through the windscreen and [skewered him]"
    - "the bale spike [ran him through]"
    - "there's a [nail in my skull], otherwise feeling alright"
    - "he's relaxed, but a [cane is lodged] in his throat"
    - "small problem, a [fence spike] is [deep in my groin]"
    - "he tripped and the [scissors are embedded] between his ribs"
    - "a [javelin] is [lodged in his ribs]"
    - "he slipped climbing the park gate and is [hanging on the spike], it's gone [in under his armpit] and we're holding him up"
    - "I landed on the open dishwasher and a [carving knife] is [standing in my back], I haven't touched it"
    - "iron [rod has pierced] his stomach and [come out behind], workers are asking whether to pull it"
    - "the nail gun kicked and [fired into my breastbone], hardly any blood but the [nail twitches] with my heartbeat"
    - "the table saw threw back a long [shard of oak] and it's [speared his gut], he's going grey"
    - "he's being very brave about it, but the [ski pole] is a good six inches [into his abdomen]"
    - "I came off the ladder onto a [metal post] and it's [gone up inside] my pelvis, I daren't move"
    - "he was running with a [chopstick] and fell, it's [driven deep] into the roof of his mouth and he's [drowsy]"
    - "wondering whether to drive myself in, a [speargun bolt] has gone [through my flank] and is still there"
    - "a [metal pole] is [stuck in his stomach]"
    - "he fell onto a fence and a [spike went through] his chest, it's [still in him] and he can barely breathe"
  brief:
    - he's [impaled on a fence]
    - I'm [impaled]
    - '[pole through the chest]'
    - a [rod went through my stomach]
    - he has a [spike through him]
    - '[impaled on rebar]'
    - there's a [stake through my thigh]
    - a [pipe went through his belly]
  clinical:
    - "[impalement], rebar through abdomen, object in situ"
    - "[transfixing injury] L thorax, fence post"
    - "[nail gun injury] to precordium, nail retained"
    - "[impaled foreign body], neck zone II"
    - "[impaled on railing], groin and pelvis"
    - "[penetrating chest injury], [rod in situ]"

- name: high-pressure injection injury
  level: EMERGENCY
  system: injury
  ages: [16, 75]
  onset: minutes
  pain: [3, 9]
  lay:
    - "[hydraulic oil shot] into my palm from a burst hose"
    - "the airless sprayer [injected paint] into his finger"
    - "[grease gun fired] under my skin, [finger going white]"
    - "a [diesel injector jet] went into his thumb"
    - "[compressed air entered] his arm, it's [ballooning]"
    - "industrial [water jet pierced] his boot and foot"
    - "only a pinprick, but [hydraulic fluid went in]"
    - "he feels fine, though [thinner was forced] into his hand"
    - "tiny hole, [paint oozing out] of my [numb fingertip]"
    - "his [hand is pumped full] of grease and [rock hard]"
    - "the tractor hose [jetted oil] [under my skin]"
    - "I ran my hand along the digger's line to find the leak and [oil punched through] my glove, now the [finger is cold]"
    - "he was unclogging the spray tip when it went off and [primer blasted inside] his palm, it's [swelling up the wrist]"
    - "it looks like nothing, a wee dot really, but the ram hose [squirted oil deep] into my hand at full pressure"
    - "while testing fuel pump the [diesel went inside] his finger with great force, now it is [pale and tight]"
    - "someone fooled about with the air line and [blew air into him], his [belly is blown up] and he's in agony"
    - "he wants to stick a plaster on and carry on, but the [grease gun discharged] into his knuckle and it's [turning dusky]"
    - "the hydroblasting lance slipped and [drove water] into my thigh, the whole [leg is swollen] and [crackly]"
    - "a pinhole in the log splitter hose [shot fluid] into his wrist and he [can't bend his fingers] now"
    - "not very sore yet, but the moulding gun [injected hot plastic] under the skin of my hand and the [fingers look bloodless]"
    - "a high pressure hose [injected oil] into my [hand]"
    - "he was using a paint sprayer and it [shot paint] deep into his finger, which is now [swollen and numb]"
  brief:
    - '[hydraulic fluid injected] into my hand'
    - he [injected paint] into his finger
    - '[high pressure injection] injury'
    - a [grease gun injected] my finger
    - '[pressure washer pierced] his skin'
    - '[paint gun injection] wound'
    - '[hydraulic oil shot under] his skin'
    - my hand got [injected with diesel]
  clinical:
    - "[high-pressure injection injury], L index, paint"
    - "[hydraulic fluid injection] to palm, [tense swelling]"
    - "[grease gun injury], digit [poorly perfused]"
    - "[compressed air insufflation], [subcutaneous emphysema]"
    - "[high-pressure injection] hand, diesel"
    - "[paint gun injection], finger [pale and swollen]"

- name: accidental hanging or blow to the throat
  level: EMERGENCY
  system: injury
  ages: [3, 70]
  onset: minutes
  vitals: [tachycardia, tachypnea]
  lay:
    - "the [blind cord] was [round his neck], he's [blue]"
    - "he rode into a wire, [throat first], [can't speak]"
    - "hockey [puck hit my windpipe], [breath is whistling]"
    - "he was [dangling by his hood] from the slide"
    - "my [scarf caught the wheel] and [throttled me]"
    - "the car [window closed] on his neck, he's [floppy]"
    - "[barbell dropped] on my throat, slightly [hard to breathe]"
    - "he's quiet now we've [untangled his neck], quite [dusky]"
    - "handlebar to the [voice box], just [whispering] and [spitting blood]"
    - "kite [string sliced his neck], he's [gurgling]"
    - "his [neck got snared] in the goal net, he's [unconscious]"
    - "he was playing on the rope swing and it [looped his neck], we lifted him down but he [won't open his eyes]"
    - "I took an elbow to the [adam's apple] at training, no drama, but my [neck is puffing up] and [air barely passes]"
    - "he slid down between the bed rail and mattress and was [hanging by his chin], his [face is dark purple]"
    - "the cloth got pulled in the bike chain and [tightened on his neck], he [fainted] and now makes [crowing noise]"
    - "I hit a washing line on the dirt bike and it [clotheslined me], I [can't swallow] and every [breath squeaks]"
    - "he's awake again after his [helmet strap hanged him] on the climbing frame, only [rasping] with red dots round his eyes"
    - "the cricket ball reared up and [smashed his throat], he's on his knees [clawing for air]"
    - "my lanyard snagged in the lift door and [choked me out], I came round on the floor and [can hardly breathe]"
    - "he says leave it, but since the karate [kick to his neck] his [voice has gone] and he's [drooling] and wheezy"
    - "he got a [cord round his neck] and [went limp]"
    - "he was [hit in the throat] by a baseball and now he is [struggling to breathe] and can't talk"
  brief:
    - he was [found hanging]
    - '[cord round his neck], he''s [blue]'
    - '[crushed windpipe]'
    - '[hit in my throat], [can''t breathe]'
    - he got [strangled by a rope]
    - '[throat injury], [gasping]'
    - my [throat got crushed]
    - his [throat was hit], [can't speak]
  clinical:
    - "[accidental hanging], blind cord, [cyanosed]"
    - "[blunt laryngeal trauma], [stridor]"
    - "[clothesline injury], [neck crepitus], aphonic"
    - "[ligature entanglement], [LOC], facial petechiae"
    - "[blunt neck trauma] with [airway compromise]"
    - "[accidental strangulation], [reduced consciousness]"

- name: internal bleeding after a blow to the belly
  level: EMERGENCY
  system: injury
  ages: [6, 80]
  onset: hours
  pain: [6, 10]
  vitals: [tachycardia, hypotension]
  lay:
    - "[handlebar rammed his belly], now he's [grey and faint]"
    - "tackled hard, [stomach rigid], I [collapse when I stand]"
    - "he [fell across the bath], [belly swelling], [cold sweat]"
    - "they [stomped my gut] and I'm [passing out]"
    - "a plank [slammed his abdomen], he's [ashen]"
    - "sledged into a post, [tummy hard], he's [going drowsy]"
    - "bit [faint] and [clammy] since the [blow under my ribs]"
    - "he's resting, [lips white], after a [knee to the stomach]"
    - "[bumped my side], merely [peeing pure blood] and [swaying]"
    - "[punched in the liver], he [keeps fainting]"
    - "[swing seat struck] his belly, he's [cold and limp]"
    - "he's getting over glandular fever and took a [shoulder to the ribs], now his [left side is agony] and he's [white and dripping]"
    - "I hit the tow bar [stomach first] this morning and carried on, but my [belly's like a drum] and I [grey out] sitting up"
    - "he fell from cycle on the handle, now [stomach is bloating] and [body is cold], eyes are closing again and again"
    - "the lap belt left a [black stripe] on my middle and now it's [too painful to touch] and I'm [about to faint]"
    - "he says he's only winded from the surfboard, but two hours on his [abdomen is swollen] and he's [too dizzy to sit]"
    - "the steel gate swung into my gut in the wind and I'm [curled up], [drenched in sweat], with my [vision closing in]"
    - "he landed on the skate rail across his middle and now he's [waxy], [begging for water] and his [pulse is thready]"
    - "I slipped against the worktop corner, silly really, though my [flank is turning purple] and I've [fainted twice] since"
    - "he came off the snowboard onto a stump, his [belly is board stiff] and he's [yawning and fading] on us"
    - "he was [hit in the stomach] and is [pale and fainting]"
    - "I fell hard on my left side and now have [severe belly pain], I'm [cold and sweaty] and too dizzy to stand"
  brief:
    - he's [bleeding internally]
    - I was [kicked in the belly], [fainting]
    - '[internal bleeding]'
    - '[hit my stomach], [vomiting blood]'
    - he [hit his belly], then [collapsed]
    - '[belly injury], [pale and clammy]'
    - I think I'm [bleeding internally]
    - his [belly's rigid] after a [crash]
  clinical:
    - "[blunt abdominal trauma], [positive FAST], shocked"
    - "suspected [splenic rupture], Kehr sign"
    - "[handlebar injury], [rigid abdomen], pallor"
    - "[seat belt sign], [distension], [presyncope]"
    - "[haemoperitoneum] after blunt trauma"
    - "[abdominal trauma], [hypotensive], suspected [internal bleeding]"
