- name: simple low back pain
  level: ROUTINE
  system: bones
  ages: [18, 70]
  onset: days
  pain: [2, 6]
  lay:
    - he [pulled his back] lifting a box but is walking around okay
    - my [lower back aches] after gardening and eases with ibuprofen
    - he has his usual [lumbago] and wants something stronger than a heat pad
    - my [back is killing me] from that awful mattress, it loosens once I'm up
    - he [tweaked his back] at the gym, no numbness and peeing normally
    - I get a [dull backache] from sitting at my desk all day
    - he has a [stiff lower back] after a long drive
    - I [put my back out] tying my shoes, I can still get about
    - he has a mild [twinge of sciatica] down one buttock, same as always
    - I feel like I broke my spine moving the sofa, though it's only [sore when bending]
    - he has [long-standing back pain] that hasn't changed and would like physio
    - there's a [knot] in my back muscles that feels better after a hot bath
    - he [strained his back] shovelling snow and is [a bit stiff]
    - I have a [nagging ache] in my [lower back] when I stand too long
  clinical:
    - "[low back pain]"
    - "[lumbar strain]"
    - "[chronic LBP]"
    - "[backache]"
    - "[mechanical back pain]"
    - "[LBP] after lifting, ambulatory, no red flags"
    - "[paraspinal tightness], no bowel or bladder sx, normal gait"
    - "[mild sciatica] flare, power intact, requests physio"
    - "[back strain]"
    - "atraumatic [lower back ache], neuro intact, eased by NSAIDs"
  extras: [morning stiffness, tight muscles, poor sleep, sore buttock, tiredness]

- name: long-standing joint pain
  level: ROUTINE
  system: bones
  ages: [40, 95]
  onset: weeks
  pain: [2, 5]
  lay:
    - he has [achy knees] that are worse on the stairs
    - my [arthritis] is playing up in my hands with the cold weather
    - he has a [stiff hip] in the mornings that loosens as he walks
    - my [knees creak] and grind like a rusty gate
    - he has [wear and tear] in his shoulder and wants another steroid shot
    - the base of my [thumb aches] when I open jars
    - he has [knobbly finger joints] that are slowly getting stiffer
    - my bad knee will be the death of me, it's the [same old ache] after shopping
    - he gets [sore joints] after golf, no heat or redness
    - I have a [niggling hip pain] and wonder if I'll need a replacement one day
    - he has a [clicky ankle] from an old break that [aches in the damp]
    - my [rheumatism] is a little worse and the gel isn't doing much
    - he has a [nagging knee pain] but still walks the dog every day
    - my [fingers are stiff] and [achy] first thing, then they ease off
  clinical:
    - "[knee pain], chronic"
    - "[osteoarthritis]"
    - "[arthralgia]"
    - "[joint stiffness]"
    - "R [knee pain]"
    - "known OA, [bilateral knee ache], no effusion, mobilising"
    - "[chronic hip pain], no trauma, walks with usual stick"
    - "[hand joint pain], no erythema or warmth, afebrile"
    - "[chronic joint pain]"
    - "[OA flare] L knee, mild, weight bearing, wants injection"
  extras: [creaking, morning stiffness, clicking, mild puffiness, poor sleep]

- name: disabling back pain or sciatica
  level: URGENT
  system: bones
  ages: [22, 85]
  onset: hours
  pain: [7, 9]
  lay:
    - he has [severe back spasms] and is [stuck on the floor], legs feel normal
    - my [sciatica is unbearable] and the painkillers aren't touching it, bladder is fine
    - he bent over, his [back seized up] and he [can't stand] at all
    - I have [shooting pain] from my back to my foot and [can barely walk]
    - he has a [slipped disc] and is [crying with pain] despite codeine
    - my [back has locked] so badly I had to [crawl] to the toilet
    - he has brittle bones and got [sudden bad spine pain] lifting a bag, legs are strong
    - my [back pain is severe] and [one big toe] has gone [tingly], no toilet trouble
    - he doesn't complain but he's been [stuck in bed] with [intense back pain]
    - I have a [trapped nerve] with [searing pain] down one leg and can't sit or sleep
    - he [wrenched his back] and [needs two people] to move him
    - my [neck pain is excruciating] and [shoots down one arm] when I turn, grip is normal
    - he has [terrible lower back pain] and [can't straighten up], no numbness
    - my [back went] while lifting and the [spasms are so bad] I can't walk
  clinical:
    - "[severe back pain]"
    - "[intractable sciatica]"
    - "[back pain], [unable to mobilise]"
    - "[acute disc prolapse]"
    - "?[vertebral compression fx]"
    - "[severe LBP] rad to R leg, no saddle anaesthesia"
    - "[lumbar spasm], [cannot stand], failed oral analgesia, continent"
    - "[acute radiculopathy], [uncontrolled pain], power 5/5 bilaterally"
    - "[severe sciatica]"
    - "[intractable back pain], [unable to walk], sphincters intact"
  extras: [muscle spasm, poor sleep, nausea, stiffness, buttock pain]

- name: pulled or aching muscle
  level: ROUTINE
  system: bones
  ages: [12, 75]
  onset: days
  pain: [1, 5]
  lay:
    - he [pulled his hamstring] sprinting and is walking with a [slight limp]
    - leg day destroyed me and my [thighs are sore] on the stairs
    - he woke with a [crick in his neck] from sleeping funny, no fever
    - I have [tight shoulders] from hunching over the laptop
    - he has a [mild groin strain] from five-a-side
    - I get [cramp in my feet] at night that goes when I stretch
    - he has [aching arms] after painting the ceiling
    - I [slept wrong] and my [neck is stiff] on one side, otherwise well
    - he gets [shin splints] whenever he ups his running
    - I have a [sore muscle] by my shoulder blade from carrying a heavy bag
    - he says he's paralysed after his first spin class but it's just [stiff legs]
    - I [overstretched] at yoga and my [inner thigh twinges]
    - he has a [pulled muscle] in his thigh that's [sore to stretch]
    - my [muscles ache] all over from moving house, I'm getting around fine
  clinical:
    - "[muscle strain]"
    - "[DOMS]"
    - "[wry neck]"
    - "[pulled hamstring]"
    - "[nocturnal leg cramps]"
    - "[trapezius spasm] on waking, afebrile, no trauma"
    - "[quad strain] at training, FWB, no palpable defect"
    - "[myalgia] post exercise, urine clear, otherwise well"
    - "[neck strain]"
    - "[mild adductor strain], walking unaided, no swelling"
  extras: [stiffness, tenderness, tight muscles, tiredness, slight twinges]

- name: overuse of a shoulder, elbow, hand or foot
  level: ROUTINE
  system: bones
  ages: [16, 85]
  onset: weeks
  pain: [1, 5]
  lay:
    - he has [tennis elbow] that [twinges] when he lifts the kettle
    - my [heel hurts] for the first few steps every morning
    - he has a [sore shoulder] when he reaches overhead
    - my [wrist aches] after a day of typing
    - he has a [finger that clicks] and catches when he bends it
    - I get a stabbing [pain in my arch] after long shifts, it goes with rest
    - he has a [bunion] that [rubs] in his work boots
    - my [frozen shoulder] makes it awkward to put a coat on
    - he has a [soft lump] on the back of his wrist that comes and goes
    - my [carpal tunnel] makes my [fingers tingle] at night until I shake them
    - he has [runner's knee] and wants advice on insoles
    - my [achilles is tender] after jogging but I can rise on tiptoe
    - he has a [niggling elbow pain] from using a screwdriver all day
    - the ball of my [foot aches] after long walks
  clinical:
    - "[plantar fasciitis]"
    - "[shoulder pain], chronic"
    - "[tendinitis]"
    - "L [foot pain]"
    - "[wrist pain], atraumatic"
    - "[lateral epicondylitis] R arm, gradual onset, full ROM"
    - "[rotator cuff pain] on abduction, no injury, NVI"
    - "[trigger finger] and small [ganglion], requests referral"
    - "[heel pain]"
    - "[RSI] R wrist, [ache with typing], no swelling"
  extras: [stiffness, clicking, mild tenderness, night ache, tightness]

- name: hot swollen joint
  level: URGENT
  system: bones
  ages: [25, 90]
  onset: days
  pain: [6, 8]
  vitals: [low_fever]
  lay:
    - he has a [hot swollen knee] and didn't injure it
    - my [big toe is red] and [so painful] I can't bear the sheet on it
    - he has a [bad gout attack] in his ankle and [can't walk]
    - my [elbow has ballooned] and is [red and warm]
    - he has a [knee full of fluid] that [won't bend]
    - my [wrist is puffed up], [shiny] and too sore to use
    - he has a [rheumatoid flare] with [several swollen joints] and can't dress himself
    - my [replacement knee] has turned [warm and swollen], I feel well in myself
    - he woke with an [angry red ankle] that he [can't stand on]
    - my [shoulder is hot] and [throbbing] since the injection and I can hardly move it
    - he shrugs it off but his [knee has doubled] in size and [feels hot]
    - my [knuckle joint is inflamed] and the [pain keeps climbing] despite naproxen
    - he has a [red swollen ankle] that's [hot to touch], with no fall
    - my [knee is hot] and [very swollen] and I can't put weight through it
  clinical:
    - "[hot swollen joint]"
    - "[acute gout], [severe pain]"
    - "[knee effusion], [warm]"
    - "[acute monoarthritis]"
    - "?[infected bursitis]"
    - "atraumatic [swollen R knee], [erythema], [NWB], needs aspiration"
    - "[RA flare], [polyarticular synovitis], not coping at home"
    - "[red hot ankle], gout vs infection, systemically well"
    - "[hot knee], [swelling]"
    - "L wrist [warm and swollen], [limited ROM], no trauma"
  extras: [stiffness, throbbing, tiredness, poor sleep, tight skin]

- name: cauda equina or spinal cord compression
  level: EMERGENCY
  system: bones
  ages: [25, 85]
  onset: hours
  pain: [6, 10]
  lay:
    - he has [back pain] and has [lost bladder control]
    - my back is bad and I'm [numb between my legs]
    - he has a slipped disc and now [both legs are weak] and he [can't pee]
    - it's just my sciatica, though I [can't feel the paper] when I wipe
    - he [soiled himself] without knowing and his [lower back hurts]
    - I have [pain down both legs] and my [genitals have gone numb]
    - he has [cancer] in his spine and his [legs keep buckling]
    - my [back aches] and I'm [leaking urine] with no urge to go
    - he is [dragging both feet] since his [back pain] got worse
    - my [buttocks feel dead] like a dentist's injection and I [can't empty my bladder]
    - he injects drugs and has [fever], [severe spine pain] and [weakening legs]
    - since my epidural my [legs are going numb] and I [can't stand]
    - he has [severe back pain] with a [numb groin] and has [wet himself]
    - my back went and now I [can't pass urine] and [both feet are numb]
  clinical:
    - "?[cauda equina]"
    - "[cord compression]"
    - "[back pain], [incontinence]"
    - "[saddle anaesthesia]"
    - "[spinal epidural abscess]"
    - "[LBP] with [urinary retention], [bilateral leg weakness]"
    - "known spinal mets, [new paraparesis], ?[MSCC]"
    - "[bilateral sciatica], [perineal numbness], [reduced anal tone]"
    - "[cauda equina syndrome]"
    - "[back pain], [saddle numbness], new [fecal incontinence]"
  extras: [pins and needles, heavy legs, muscle spasm, unsteadiness, buttock pain]

- name: limping child
  level: URGENT
  system: bones
  ages: [1.5, 12]
  onset: hours
  pain: [4, 7]
  lay:
    - he [refuses to walk] and points to his hip, there was no fall
    - he woke up with a [bad limp] and [cries when standing]
    - he [won't put weight] on his left leg since the slide
    - he has gone back to crawling because his [leg hurts too much]
    - he has [groin and knee pain] and [limps] with his foot turned out
    - he [won't use his arm] and [screams] if the [swollen elbow] is touched
    - he had a cold and now has a [painful hip] and is [hobbling badly]
    - he [holds one leg up] and won't let it touch the floor
    - he is cheerful sitting down but [can't take a step]
    - he has a [swollen knee] and a [worsening limp] with no injury
    - he [wakes with bone pain] in one shin and is now [limping heavily]
    - he [yelps] when his [hip is moved] and has to be carried everywhere
    - he has a [sudden limp] and now [won't stand] on that leg
    - he says his [hip hurts] and [won't walk] even for a treat
  clinical:
    - "[refusing to weight bear]"
    - "[acute limp]"
    - "[irritable hip]"
    - "?[SCFE]"
    - "[won't walk], [leg pain]"
    - "[atraumatic limp], [reduced hip rotation], afebrile, alert"
    - "?[transient synovitis] post URTI, [NWB] L leg"
    - "[guarding R arm], [elbow swelling], unwitnessed tumble"
    - "[limping], [hip pain]"
    - "[antalgic gait], now [refuses to stand], no known trauma"
  extras: [clinginess, poor sleep, tearfulness, low appetite, runny nose]

- name: compartment syndrome
  level: EMERGENCY
  system: bones
  ages: [8, 75]
  onset: hours
  pain: [9, 10]
  vitals: [tachycardia]
  lay:
    - he is [screaming in pain] under his cast and his [toes are blue]
    - my broken leg is [rock hard] and the [pain is unbearable] even on morphine
    - he has a [tight shiny forearm] and [howls] if his fingers are straightened
    - my plaster is [like a vice] and my [fingers are numb] and [cold]
    - he was kicked in the shin and now it's [swollen like wood] and his [foot is dead]
    - my [calf feels like bursting] since the crush and I [can't move my toes]
    - he lay on his arm all night and it's [hugely swollen], [hard] and [numb]
    - since the operation my [leg is drum tight] and the [agony keeps building]
    - he has [white fingers] poking out of the splint and [relentless pain]
    - I hate to fuss but my [foot has no feeling] and the [cast is crushing] it
    - he has [far worse pain] than when he broke it and his [hand won't move]
    - a paint gun [injected my hand] and it's going [tense], [pale] and agonising
    - he has [excruciating pain] in his plastered arm and [can't feel his fingers]
    - my injured shin is [hard and tight] with [agonising pain] and [numb toes]
  clinical:
    - "?[compartment syndrome]"
    - "[tight cast], [dusky toes]"
    - "[tense calf], [paraesthesia]"
    - "[raised compartment pressures], for fasciotomy"
    - "[limb-threatening swelling]"
    - "post tibial fx, [pain on passive stretch], [tense compartments]"
    - "[pain out of proportion], [woody forearm], opioids ineffective"
    - "casted arm, [fingers cold], [numb], [delayed cap refill]"
    - "[compartment syndrome] L leg"
    - "s/p crush, [firm swollen leg], [escalating pain], [sensory loss]"
  extras: [pins and needles, sweating, restlessness, nausea, shiny skin]

- name: muscle breakdown after exertion
  level: URGENT
  system: bones
  ages: [16, 80]
  onset: days
  pain: [5, 8]
  lay:
    - he has [very swollen arms] after a brutal workout and his [pee is brown]
    - my [thighs are so sore] after spin class and my [urine looks like cola]
    - he ran a marathon and has [severe muscle pain] and [dark urine]
    - since starting a statin my [muscles hurt badly] and my [wee is tea-coloured]
    - he [can't straighten his arms] after hundreds of pull-ups and they're [puffed up]
    - my blood test showed a [raised muscle enzyme] and they want me on a drip today
    - he came back from boot camp with [agonising quads] and [rusty pee]
    - I thought it was normal gym soreness until my [urine turned dark brown]
    - he has [tender swollen muscles] and [can hardly climb stairs] after crossfit
    - my trainer thinks I have [rhabdo] because my [legs are swollen] and so painful
    - he did heavy labour in the sun and has [bad cramps] and [brown water] when he pees
    - my [muscles are getting worse] instead of better after lifting and I'm [peeing dark]
    - he has [severe muscle aches] after training and [cola-coloured urine]
    - my [arms are swollen] and [really painful] from weights and my [pee is dark]
  clinical:
    - "?[rhabdomyolysis]"
    - "[myalgia], [dark urine]"
    - "[elevated CK]"
    - "[exertional rhabdo]"
    - "[statin myopathy], [myoglobinuria]"
    - "[severe thigh pain] post spin, [tea-coloured urine], alert"
    - "[CK 6000] at clinic, [muscle tenderness], for IV fluids"
    - "[bilateral arm swelling] after workout, compartments soft, [brown urine]"
    - "[rhabdo], stable"
    - "[severe myalgia] post marathon, [cola urine], voiding well"
  extras: [tiredness, nausea, stiffness, thirst, cramps]

- name: infected joint or bone with sepsis
  level: EMERGENCY
  system: bones
  ages: [3, 92]
  onset: hours
  pain: [7, 10]
  vitals: [high_fever, tachycardia, hypotension]
  lay:
    - he has a [hot swollen knee], a [raging fever] and is [getting confused]
    - my [hip is agony] to move and I'm [shaking with chills] and [nearly fainting]
    - he is [burning up] and [listless] and [screams] if his leg is moved
    - "[pus is pouring] from my new hip and I have [violent shivers]"
    - he has a [red swollen shoulder] and has gone [grey and clammy]
    - I'm on [chemo] and have a [high fever] with a [hot puffy ankle]
    - he has a [bone infection] and is now [drowsy] and [breathing fast]
    - it's only my knee but it's [red hot] and I'm [feverish] and [too faint to sit]
    - he has an [infected joint] and his [skin is mottled]
    - they drew [pus from my knee] and said I have [blood poisoning]
    - he has [rigors] and a [huge hot elbow] and isn't making sense
    - the [metal plate is infected] in my leg and I'm [boiling], [dizzy] and vomiting
    - he has a [high fever] and a [swollen red hip] and is [hard to wake]
    - my [knee is hot] and swollen and I have [uncontrollable shakes] and [feel faint]
  clinical:
    - "[septic arthritis], [hypotensive]"
    - "[septic hip]"
    - "[osteomyelitis], [sepsis]"
    - "[hot joint], [rigors]"
    - "[infected prosthesis], [septic]"
    - "[hot swollen knee], [febrile], [confused], lactate 4"
    - "[toxic appearing], [high fever], hip held flexed, [won't move]"
    - "s/p TKR, [purulent wound], [rigors], [tachycardic]"
    - "[septic joint], [unwell]"
    - "[red hot shoulder], [high fever], [drowsy], sepsis alert"
  extras: [sweats, nausea, weakness, thirst, flushed face]

- name: trouble with a cast or after bone surgery
  level: URGENT
  system: bones
  ages: [8, 90]
  onset: days
  pain: [5, 7]
  lay:
    - he has a [foul smell] and a [wet stain] coming through his cast
    - my [cast feels too tight] and my [fingers are puffy], though pink and moving
    - he fell on his mending arm and the [pain is much worse]
    - my [pain isn't controlled] after the knee operation even with the strong tablets
    - he has a [metal pin working loose] from his wrist and it's [very sore]
    - I felt a [clunk] in my new hip and now I [can't bear weight], my foot feels normal
    - he has a [burning sore spot] under the plaster that's [getting worse]
    - my [shoulder has swollen up] a lot since the keyhole surgery and [hurts badly]
    - he cracked his cast and the [broken bone has shifted], his toes are warm
    - the [pin sites] on my leg frame are [red and oozing]
    - he was walking after his ankle surgery but now [can't stand] for the [pain]
    - my [knee has seized] and [filled with fluid] since the ligament repair
    - he has [increasing pain] and [swelling] under his cast, he can wiggle his fingers
    - my [operated foot] is [much more painful] and I can no longer walk on it
  clinical:
    - "[tight cast], NVI"
    - "[post-op joint pain], uncontrolled"
    - "?[hardware failure]"
    - "[pin site infection]"
    - "[fracture redisplacement]"
    - "[increasing pain] in cast, [digits swollen], cap refill brisk"
    - "s/p THR, [sudden hip pain], [NWB], pulses intact"
    - "[malodorous cast], [strike-through], ?pressure sore, afebrile"
    - "[cast pain], [worsening swelling]"
    - "post ORIF ankle, [uncontrolled pain], compartments soft"
  extras: [throbbing, poor sleep, bruising, stiffness, nausea]

- name: growing pains and childhood aches
  level: ROUTINE
  system: bones
  ages: [3, 15]
  onset: weeks
  pain: [1, 4]
  lay:
    - he gets [achy legs] at bedtime but runs around all day
    - he has [growing pains] in both shins that go with a rub
    - he has a [tender bump] below his kneecap after football
    - he says his [heels hurt] after sports, no limp the next morning
    - he has [flat feet] and wears his shoes out unevenly
    - he claims his legs are falling off on every walk, just [tired calves] that recover at the playground
    - he walks with his [toes turned in] and it doesn't slow him down
    - he has [sore shoulders] from his heavy school bag
    - he has [clicky knees] that don't swell
    - he has a [slight spinal curve] that the school nurse noticed
    - he gets [mild thigh aches] after busy days, no fever and growing well
    - he has [bendy joints] that [ache a bit] after gymnastics
    - he has [aching legs] some evenings and is fine by breakfast
    - he gets [sore knees] after running but still plays every match
  clinical:
    - "[growing pains]"
    - "[Osgood-Schlatter]"
    - "[flat feet]"
    - "[in-toeing]"
    - "[scoliosis check]"
    - "[bilateral evening leg aches], no limp, afebrile, thriving"
    - "[heel ache] with sport, ?Sever's, normal gait"
    - "[tibial tuberosity tenderness], activity related, no effusion"
    - "[intermittent leg aches]"
    - "[mild knee ache] after PE, full ROM, well child"
  extras: [tight calves, tiredness, clicking, restless evenings, mild stiffness]
