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
    - my back is [a bit sore] but I'm still going to work
    - he [strained his back] shovelling snow and can still drive
    - I have a [nagging pain] in the small of my back when vacuuming
    - he [did his back in] digging the allotment, moving about fine
    - I [threw out my back] raking leaves and Advil takes the edge off
    - his [bad back] is grumbling again, no different from other times
    - my [tailbone is tender] after hours on a hard bench
    - he [twisted his back] swinging a golf club, legs feel normal
    - I get [mild soreness] across my beltline from standing at the till
    - he has a [dodgy back] and wonders about seeing a chiropractor
    - my [back niggles] on and off and stretching sorts it out
    - he feels a [slight pinch] low in his spine when he leans over
    - I [ricked my back] making the bed, it's bearable
    - his [lumbar area aches] from lugging suitcases, he sleeps through it
    - my [posture is poor] and my [mid back aches] by teatime
    - he [jarred his back] stepping off a kerb and carried on shopping
    - I have a [kink in my back] that a massage usually fixes
    - he needs a light duties note for his [minor back strain]
    - my [back feels tight] after deadlifts but I can touch my toes
    - he has [manageable back discomfort] from stacking shelves in the warehouse
    - my old [disc trouble] is [mildly achy], no leg or toilet problems
    - his [back hurts a little] getting out of the car, then wears off
    - I spent Saturday assembling flat-pack wardrobes and my [lower back] is [stiff] first thing, though it loosens once I'm moving
    - he [tweaked his back] shoveling the driveway and grumbles putting his socks on, but he still drove to work with a heat patch
    - my [back is killing me] after that awful hotel mattress, no numbness or toilet trouble and I managed the dog walk fine
    - due to long sitting at the computer I am getting [mild waist pain] by evening, it goes with balm and some stretching
    - I'm terrified of ending up paralysed because my [back twinges] when I bend, although my legs are strong and one paracetamol clears it
    - he has a [dull ache] above his belt after warehouse shifts, nothing down the legs, and he'd like to see a physio
    - I carry heavy shopping on Monday and now [little pain] in [down part of back], I can walk and sleep normal
    - he swore he'd broken his spine raking leaves, but it's just a [tight back muscle] and he was out bowling the same evening
    - he [strained his back] shovelling snow and is [a bit stiff]
    - I have a [nagging ache] in my [lower back] when I stand too long
  brief:
    - my [back aches]
    - he has a [sore back]
    - '[mild back pain]'
    - I [tweaked my back]
    - his [back is stiff]
    - '[slight backache]'
    - I have an [achy back]
    - he [strained his back] a bit
  clinical:
    - '[low back pain]'
    - '[lumbar strain]'
    - '[chronic LBP]'
    - '[backache]'
    - '[mechanical back pain]'
    - '[LBP] after lifting, ambulatory, no red flags'
    - '[paraspinal tightness], no bowel or bladder sx, normal gait'
    - '[mild sciatica] flare, power intact, requests physio'
    - '[back pain], mild'
    - '[lumbago]'
    - '[lumbosacral sprain]'
    - '[coccydynia]'
    - '[back stiffness]'
    - '[dorsalgia], chronic'
    - '[SI joint pain]'
    - '[nonspecific lower back pain]'
    - '[MSK back pain], SLR negative'
    - '[lumbar spondylosis], stable, walks unaided'
    - '[facet joint ache], relieved by NSAIDs'
    - '[DDD], usual pain, no radiation'
    - '[postural thoracolumbar ache], no midline tenderness'
    - '[minor back sprain] at work, steady gait'
    - '[sacroiliac discomfort], no CVA tenderness'
    - '[recurrent myofascial back pain], neuro intact'
    - '[back strain]'
    - atraumatic [lower back ache], neuro intact, eased by NSAIDs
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
    - my [knee has hurt] for years and it's no different today
    - he has [osteoarthritis] in both hips and still walks the dog
    - my knees are [bone on bone] and I'd like an orthopaedic referral
    - his [gammy knee] grumbles after a round of bowls
    - I'm [creaky] getting out of the armchair until I get going
    - he has [worn cartilage] and wants to try a knee sleeve
    - my [knuckles ache] when I knit, as they have for ages
    - his [arthritic feet] bother him at the end of the day
    - I have a [trick knee] that's [sore when kneeling], never swollen
    - he takes glucosamine for [achy joints] and asks what else might help
    - my [hip twinges] putting my socks on, it's been months
    - his [neck crunches] when he turns it, the usual arthritis
    - my [fingers are stiff] first thing and warm water frees them
    - he has an old rugby injury that leaves his [shoulder achy]
    - I need more Voltaren for my [dodgy hip]
    - his [elbows ache] on and off whenever rain is coming
    - my [big toe joint] has slowly got [less bendy], no redness
    - he is waiting for a new knee and the [ache is unchanged]
    - my rheumatoid is settled apart from the everyday [wrist stiffness]
    - he has [gnarled hands] that make buttons fiddly
    - I have [general aches and pains] in my joints, nothing new
    - his [kneecap grates] when he squats but he gets around fine
    - my [hip has been creaky] for about five years, I still get round the allotment but putting socks on is a palaver
    - he takes a few minutes to loosen his [stiff knees] each morning, same as last winter, then walks the dog two miles
    - my [knees are murder] after a round of golf, have been for years, but no redness, no heat and I haven't fallen
    - I am having [knee pain] since many years while sitting cross-legged for pooja, oil massage is giving only little relief
    - his [knobbly fingers] make jam jars a struggle these days, it's crept up over a decade and he wonders about some gadgets
    - I broke my ankle in a bad car wreck thirty years ago and it still [aches before rain], maybe therapy would help
    - my [shoulder grinds] and is [little sore] when I hang the laundry, it is so for three years and not changing
    - I'm terrified of ending up in a wheelchair with these [achy hips], though nothing's changed all year and I still go line dancing
    - he has a [nagging knee pain] but still walks the dog every day
    - my [fingers are stiff] and [achy] first thing, then they ease off
  brief:
    - my [knees ache]
    - he has [mild arthritis]
    - '[stiff joints]'
    - I have [achy hips]
    - his [knees are stiff]
    - '[usual arthritis pain]'
    - my [joints ache] most mornings
    - his [hip always aches]
  clinical:
    - '[knee pain], chronic'
    - '[osteoarthritis]'
    - '[arthralgia]'
    - '[joint stiffness]'
    - R [knee pain]
    - known OA, [bilateral knee ache], no effusion, mobilising
    - '[chronic hip pain], no trauma, walks with usual stick'
    - '[hand joint pain], no erythema or warmth, afebrile'
    - '[DJD]'
    - '[hip OA]'
    - '[degenerative joint disease]'
    - '[gonarthrosis]'
    - '[chronic ankle pain]'
    - '[polyarthralgia], longstanding'
    - '[arthritis pain]'
    - '[cervical spondylosis]'
    - '[knee crepitus], no swelling, independent'
    - '[Heberden''s nodes], mild discomfort'
    - '[thumb CMC arthritis], wants splint'
    - '[coxarthrosis], awaiting elective THR'
    - '[degenerative meniscus], no locking'
    - '[chronic knee ache], requests cortisone injection'
    - '[hallux rigidus], gradual over years'
    - '[stable RA], no active synovitis'
    - '[chronic joint pain]'
    - '[OA flare] L knee, mild, weight bearing, wants injection'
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
    - my [back hurts so much] I [can't get up], legs still work
    - he [threw his back out] and is [in agony] with any movement
    - I have a [herniated disc] and the [pain is horrendous], peeing normally
    - he is [bent double] with [back pain] and can't straighten
    - a [pinched nerve] is sending [red hot pain] down my thigh nonstop
    - he's taken tramadol and diazepam and his [back is still excruciating]
    - my [back went pop] and now I [can't take a step] for the pain
    - he [screams when rolling over] because of his [lower back]
    - I get [electric jolts] from buttock to heel and [can't sit down]
    - his [back is cramping] so hard he's [on all fours]
    - my [bulging disc] has me [flat on my back] and in tears
    - he needed a wheelchair from the car for his [crippling backache]
    - I haven't slept in three nights with this [vicious sciatica]
    - he has osteoporosis and [terrible back pain] after sneezing, feet feel normal
    - my [lumbar pain] is [nine out of ten] and muscle relaxers do nothing
    - he is [laid up] with [dreadful back pain] and can't wash or dress
    - it's like a [knife in my spine] on moving, no numbness down below
    - his [spinal stenosis] is [so painful] today he can't reach the bathroom
    - I [did my back in] and [can't get off] the couch
    - he's [immobile with back pain] despite Percocet, bowels and bladder normal
    - my [ruptured disc] is [torture] and one calf is tingling
    - he has [brutal nerve pain] down one leg and [can't bear weight]
    - I bent to empty the dishwasher and my [back locked solid], I've been [on all fours] for an hour but can feel everything
    - he lifted a gas cylinder and got a [severe catch] in his lower back, he [cannot stand up], urine and motion are normal
    - there's a [red hot poker] running from my [buttock to my heel] and codeine does nothing, no numbness underneath and I'm peeing normally
    - he [threw his back out] shoveling snow and is [yelling in pain] whenever he shifts, he can wiggle his toes just fine
    - I had to [crawl to the toilet] because my [lower back is agony], heat packs and naproxen made no difference, waterworks are okay
    - his old disc trouble has flared so badly he [can't leave his bed], with [electric shocks] down one leg but no weakness
    - after moving the sofa my [back hurts terribly], I [cannot sit or walk] and did not sleep, the legs still have force
    - I've done my back in at the warehouse and the [spasms take over] every time I move, two mates had to [carry me indoors]
    - he has [terrible lower back pain] and [can't straighten up], no numbness
    - my [back went] while lifting and the [spasms are so bad] I can't walk
  brief:
    - my [back pain] is [unbearable]
    - his [back seized], he [can't stand]
    - I [threw my back out], [can't stand]
    - he has [severe back spasms]
    - '[back locked up], [can''t straighten]'
    - my [sciatica] is [agony]
    - his [sciatica] is [too painful to walk]
  clinical:
    - '[severe back pain]'
    - '[intractable sciatica]'
    - '[back pain], [unable to mobilise]'
    - '[acute disc prolapse]'
    - ?[vertebral compression fx]
    - '[severe LBP] rad to R leg, no saddle anaesthesia'
    - '[lumbar spasm], [cannot stand], failed oral analgesia, continent'
    - '[acute radiculopathy], [uncontrolled pain], power 5/5 bilaterally'
    - '[acute severe lumbago]'
    - '[HNP], [severe pain]'
    - '[incapacitating back pain]'
    - '[herniated lumbar disc], acute'
    - '[severe sciatic pain]'
    - '[back spasm], [non-ambulatory]'
    - '[osteoporotic wedge fracture]'
    - '[refractory LBP]'
    - '[L5 radicular pain] 9/10, sphincters intact'
    - '[PIVD], [bedbound], voiding normally'
    - '[acute on chronic LBP], opioids ineffective'
    - '[severe cervical radiculopathy], no myelopathy'
    - '[spinal stenosis flare], [unable to ambulate]'
    - '[debilitating lumbar pain], needs parenteral analgesia'
    - '[positive SLR], [excruciating leg pain], continent'
    - '[locked back], BIBA, perianal sensation normal'
    - '[severe sciatica]'
    - '[intractable back pain], [unable to walk], sphincters intact'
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
    - I [pulled a muscle] in my thigh but can walk on it
    - he [tweaked his calf] playing tennis, no swelling or pop
    - my [biceps ache] from lifting weights and my pee is normal
    - he had a [charley horse] in bed and it's a little tender
    - I'm [stiff all over] the day after a long hike
    - he has a [knot in his shoulder] that massage helps
    - my [glutes are sore] from squats and lunges
    - he [cricked his neck] reversing the car, arms feel normal
    - I've got a [tight hammy] that eases once I warm up
    - his [forearms are achy] after rock climbing
    - I [overdid it] moving house and my [muscles are tender]
    - he has a [minor pull] in his hip flexor from kicking a ball
    - my [abs are sore] from sit-ups, only when I laugh
    - he gets a [stitch] when jogging that goes when he slows down
    - I have a [kink in my neck] from a hotel pillow
    - he [strained his triceps] doing push-ups and Deep Heat is helping
    - my [quads feel heavy] after skiing but loosen with a foam roller
    - he is [saddle sore] with [achy thighs] after horse riding
    - I felt a [small twang] in my leg dancing and finished the class
    - his [calves cramp] briefly when he swims
    - my [upper arm is tender] from chopping firewood, it moves fine
    - he has a [mild muscle spasm] in his neck after pitching baseball
    - I spent Sunday digging the allotment and my [shoulders are stiff], a hot bath helps and I can still do everything
    - he felt a [twinge in his thigh] kicking a ball about, there's no swelling and he cycled home afterwards
    - my [arms are murdering me] after my first go at rock climbing, though I can lift them fine and it's already easing
    - I joined gym two days back and now there is [mild muscle pain] in both legs, with balm it is becoming better
    - he [tweaked his shoulder] hauling boxes up to the attic, it only bugs him when he reaches for the top shelf
    - I'm scared I've wrecked something, my [calf is tight] after tennis, but there was no pop or swelling and I walk normally
    - he has [sore biceps] from rowing yesterday, no chest pain or breathlessness, and just wants to know which stretches to do
    - I slept funny on the coach and have a [knot] by my shoulder blade that [aches a little], rubbing it does the trick
    - he has a [pulled muscle] in his thigh that's [sore to stretch]
    - my [muscles ache] all over from moving house, I'm getting around fine
  brief:
    - I [pulled a muscle]
    - he has [sore muscles]
    - '[sore after the gym]'
    - my [thighs ache] from running
    - he [tweaked his hamstring]
    - '[minor muscle strain]'
    - my [neck aches], slept funny
    - his [legs ache] after football
  clinical:
    - '[muscle strain]'
    - '[DOMS]'
    - '[wry neck]'
    - '[pulled hamstring]'
    - '[nocturnal leg cramps]'
    - '[trapezius spasm] on waking, afebrile, no trauma'
    - '[quad strain] at training, FWB, no palpable defect'
    - '[myalgia] post exercise, urine clear, otherwise well'
    - '[muscle ache]'
    - '[calf strain], mild'
    - '[simple torticollis]'
    - '[muscle cramp]'
    - '[adductor strain]'
    - '[delayed onset muscle soreness]'
    - '[myofascial pain]'
    - '[grade 1 gastrocnemius strain], walking'
    - '[rhomboid trigger point], full ROM'
    - '[hip flexor tightness], normal gait'
    - '[biceps soreness] after gym, no deformity'
    - '[medial tibial stress syndrome], mild'
    - '[muscular neck stiffness], no meningism'
    - '[gluteal strain], eased by ibuprofen'
    - '[minor deltoid pull], strength preserved'
    - '[neck strain]'
    - '[mild adductor strain], walking unaided, no swelling'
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
    - my [elbow is sore] from using a screwdriver all week
    - he has [golfer's elbow] and wants a strap for it
    - my [thumb hurts] from too much texting and gaming
    - his [shoulder pinches] when he serves or throws
    - I have [repetitive strain] in my forearm from the mouse
    - he has a [heel spur] that nags in thin shoes
    - the [ball of my foot] is [achy] after waitressing
    - his [rotator cuff niggles] if he lies on that side
    - it feels like a [pebble under my toes] when I walk far
    - he has [tendonitis] in his wrist from playing guitar
    - my [hand cramps] when I write for a long time
    - his [feet ache] from standing on concrete at the factory
    - I have a [ganglion cyst] that gets in the way of my watch
    - he has [swimmer's shoulder] but is still training
    - my [plantar fasciitis] is back and I'd like orthotics
    - his [ring finger locks] in the morning and then pops straight
    - I get a [twinge reaching behind] me to fasten my seatbelt
    - he has [mild bursitis] from laying carpet, not red or hot
    - my [wrist tendons] get [sore] from hairdressing and settle at weekends
    - his [hammer toe] chafes against his trainers
    - the outside of my [knee nags] after a few miles of cycling
    - he has a slowly [tightening cord] in his palm, painless
    - my [shoulder grumbles] when I reach the top shelf ever since I painted the ceiling, but I can dress and drive no bother
    - he has had a [niggle in his elbow] for six weeks from using a screwdriver all day, it eases off at weekends
    - I am having [wrist pain] since two months due to continuous laptop work, balm gives relief and grip is normal
    - these new running shoes are killing me, my [arch aches] after a few miles, though it's fine for walking the dog
    - his [thumb gets sore] from hours of gaming and he's scared it's ruined for life, but there's no swelling and it moves perfectly
    - I work in the warehouse and my [heel is paining little] at end of shift, after rest and warm water it is okay
    - I worried my [achy shoulder] meant heart trouble, but it's only when I serve at pickleball, been there months, and my chest feels fine
    - he's been pruning roses all month and his [finger clicks] and feels [stiff first thing], it loosens up by breakfast
    - he has a [niggling elbow pain] from using a screwdriver all day
    - the ball of my [foot aches] after long walks
  brief:
    - I have [tennis elbow]
    - his [heel is sore]
    - '[achy wrist] from typing'
    - my [shoulder aches] from painting
    - he has [mild tendonitis]
    - '[sore feet]'
    - his [elbow aches] after golf
    - my [thumb aches] from texting
  clinical:
    - '[plantar fasciitis]'
    - '[shoulder pain], chronic'
    - '[tendinitis]'
    - L [foot pain]
    - '[wrist pain], atraumatic'
    - '[lateral epicondylitis] R arm, gradual onset, full ROM'
    - '[rotator cuff pain] on abduction, no injury, NVI'
    - '[trigger finger] and small [ganglion], requests referral'
    - '[RSI] wrist, typing related'
    - '[tennis elbow]'
    - '[De Quervain''s tenosynovitis]'
    - '[metatarsalgia]'
    - '[shoulder impingement]'
    - '[adhesive capsulitis]'
    - '[hallux valgus]'
    - '[Achilles tendinopathy], Thompson negative'
    - '[Morton''s neuroma], wants podiatry'
    - '[medial epicondylitis], grip intact'
    - '[subacromial bursitis], painful arc, afebrile'
    - '[ITB syndrome], recreational runner'
    - '[patellofemoral pain], no effusion'
    - '[Dupuytren''s contracture], slowly progressive'
    - '[overuse elbow pain], no swelling'
    - '[heel pain]'
    - '[RSI] R wrist, [ache with typing], no swelling'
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
    - my [knee is swollen], [red] and very painful for no reason
    - his [ankle blew up] overnight and [feels hot] to touch
    - my [gout has flared] so badly I [can't wear a shoe]
    - he has an [egg-sized swelling] on his elbow that's [fiery red]
    - I have [water on the knee] and it's [too painful to walk]
    - his [thumb joint] is [scarlet and fat] and he can't grip
    - there's [heat coming off] my kneecap and it's [like a grapefruit]
    - he's on crutches with a [throbbing puffy foot], never twisted it
    - my toe joint feels [full of broken glass] and is [glowing red]
    - his [wrist is inflamed] and he [yells if it's bumped]
    - colchicine isn't touching my [burning swollen ankle]
    - he thinks his [knee is infected], it's [pink and tight], no fever
    - my psoriatic arthritis has flared and [both knees are huge]
    - his [hip suddenly hurts] so much he [can't rotate it], no fall
    - I knelt on a thorn and my [joint is swelling] and [warm]
    - he was up all night with a [pulsing swollen toe] after beer and shellfish
    - my [knee needs draining], it's [bulging] and stuck half bent
    - his [collarbone joint] is [red and raised] and very tender
    - after a tummy bug my [ankles and knee swelled] and I'm [hobbling]
    - he has [pseudogout] again and his hand is [like a balloon]
    - my [finger joint] is [like a sausage], hot and getting worse
    - his [elbow won't straighten] and the joint is [boiling hot]
    - I woke with my [knee like a melon], [hot to touch], and I can't think of anything I did to it
    - he can't get a shoe on because his [ankle is red] and [shiny and swollen], it came on overnight with no fall
    - since yesterday my [wrist is swollen] and giving [lot of heat], I am unable to hold even a tea cup
    - he had steak and beers last night and now his [toe joint] is [angry red], he yelps if the dog brushes past
    - my [elbow has ballooned] over the afternoon and it's [warm and throbbing], ice did zilch and it barely bends
    - he is hobbling round with a broom for a crutch, one [knee is puffed up] and feels [like a radiator] next to the other
    - without any accident my [ankle became big], red and [very warm], I can put the foot down only with much pain
    - I've had creaky joints for ages but this is different, one [knuckle is scarlet], twice its size and [too sore] to move
    - he has a [red swollen ankle] that's [hot to touch], with no fall
    - my [knee is hot] and [very swollen] and I can't put weight through it
  brief:
    - my [knee is hot] and [swollen]
    - he has a [bad gout attack]
    - '[hot swollen joint]'
    - I have [gout], [can't walk]
    - his [ankle is red] and [hot]
    - '[red swollen painful knee]'
    - his [elbow is swollen] and [hot]
    - my [wrist is hot], [very swollen]
  clinical:
    - '[hot swollen joint]'
    - '[acute gout], [severe pain]'
    - '[knee effusion], [warm]'
    - '[acute monoarthritis]'
    - ?[infected bursitis]
    - atraumatic [swollen R knee], [erythema], [NWB], needs aspiration
    - '[RA flare], [polyarticular synovitis], not coping at home'
    - '[red hot ankle], gout vs infection, systemically well'
    - '[joint swelling], [redness]'
    - '[podagra], severe'
    - '[pseudogout flare]'
    - '[acute gouty arthritis]'
    - '[inflamed knee]'
    - '[acute synovitis]'
    - '[reactive arthritis], [NWB]'
    - '[crystal arthropathy], acute'
    - '[warm tense effusion], for arthrocentesis'
    - '[olecranon bursitis], [spreading erythema], afebrile'
    - '[1st MTP swelling], [exquisitely tender]'
    - '[acute CPPD] wrist, [restricted ROM]'
    - '[prepatellar swelling], [calor], obs stable'
    - '[psoriatic arthritis flare], [unable to walk]'
    - '[monoarticular swelling], raised CRP, nontoxic'
    - '[erythematous elbow], [painful passive motion]'
    - '[hot knee], [swelling]'
    - L wrist [warm and swollen], [limited ROM], no trauma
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
    - I hurt my back and now I [keep wetting myself]
    - he has [sciatica] and has [lost bowel control]
    - my [groin is numb] and so are my inner thighs since my back went
    - his back gave out and he [can't pass water] though he's bursting
    - I [can't feel the seat] under me and my [back is throbbing]
    - he has a herniated disc and his [private parts are numb]
    - with this back pain I [can't tell] when my [bladder is full]
    - he [pooped his pants] without feeling it after lifting something heavy
    - my [bum has gone numb] and [both feet are floppy]
    - he has spreading cancer, [band-like back pain] and [can't walk straight]
    - since my spine surgery I'm [incontinent] and my [crotch is tingling]
    - his [legs gave way] with the back pain and he's [dribbling urine]
    - my [saddle area] has [no sensation] and my disc is bad
    - he has backache and suddenly [can't feel his anus] or hold wind
    - my [sciatica hit both sides] and I [strain to pee]
    - he has myeloma and his [legs are turning heavy] and [numb]
    - I've [lost all sexual feeling] and [bladder control] since straining my back
    - his scan shows a [tumour pressing] on the [spinal cord]
    - my neck hurts and now my [hands and legs] are [losing power]
    - he [wet the bed] and [can't lift either foot] after a back injection
    - I have [pins and needles] round my [back passage] with awful lumbago
    - he isn't bothered but since his back strain he [can't feel himself urinating]
    - I did my back in lifting a paving slab and now I [can't feel the paper] when I wipe, and my [pee won't come]
    - he's had sciatica for weeks but today it's [down both legs] and he [soiled himself] without knowing it had happened
    - probably just my usual lumbago, though my [bottom has gone dead] like a dentist's injection and I seem to be [leaking urine]
    - he is having slip disc and since morning [urine is not passing], also [both feet are flopping] when he tries to walk
    - oh god I bent to load the dryer, my spine went, and now my [crotch is numb] and I just [wet the floor]
    - he has cancer in his spine and doesn't want a fuss, but his [legs keep buckling] today and he [can't empty his bladder]
    - after strong pain in low back my [private parts are asleep] and I [cannot hold the toilet], it comes alone
    - I noticed I [can't feel the seat] under me since my disc flared last night, and [both legs are weakening] on the stairs
    - he has [severe back pain] with a [numb groin] and has [wet himself]
    - my back went and now I [can't pass urine] and [both feet are numb]
  brief:
    - '[back pain], I [can''t pee]'
    - he has [back pain], [wetting himself]
    - '[back pain] and [numb groin]'
    - my [back hurts], [both legs numb]
    - his [back went], [both legs weak]
    - '[sciatica], [lost bladder control]'
    - I have [sciatica] and [numb genitals]
    - he [hurt his back], [lost bowel control]
  clinical:
    - ?[cauda equina]
    - '[cord compression]'
    - '[back pain], [incontinence]'
    - '[saddle anaesthesia]'
    - '[spinal epidural abscess]'
    - '[LBP] with [urinary retention], [bilateral leg weakness]'
    - known spinal mets, [new paraparesis], ?[MSCC]
    - '[bilateral sciatica], [perineal numbness], [reduced anal tone]'
    - '[CES]'
    - '[saddle paresthesia]'
    - '[conus medullaris syndrome]'
    - '[back pain], [faecal incontinence]'
    - '[spinal epidural hematoma]'
    - '[malignant spinal cord compression]'
    - '[sciatica], [urinary retention]'
    - '[LBP], [PVR 600], [perianal numbness]'
    - '[bilateral foot drop], acute disc'
    - '[absent rectal tone], lumbar pain'
    - '[overflow incontinence], [S2-S4 sensory loss]'
    - MRI [massive central disc], [sphincter dysfunction]
    - IVDU, [spinal tenderness], [new leg weakness]
    - post laminectomy, [progressive motor deficit]
    - '[thoracic pain], [upgoing plantars], metastatic ca'
    - '[cauda equina syndrome]'
    - '[back pain], [saddle numbness], new [fecal incontinence]'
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
    - he has [started limping] badly and we don't know why
    - he [won't stand up] and says his [leg hurts]
    - he [hops on one foot] because the other side is [too sore]
    - his [leg buckles] and he [cries] whenever we put him down
    - he has been [bum shuffling] and [won't walk] since the trampoline
    - he [screams at nappy changes] when I [lift his leg]
    - he [walks lopsided] and [clutches his thigh] in pain
    - he is [favoring one leg] more each day and has stopped playing
    - he [keeps his hip bent] and [won't straighten it]
    - school sent him home because he [can't bear weight]
    - he [took a tiny tumble] and [hasn't walked since]
    - he [winces at every step] even after Calpol
    - his [ankle is puffy] and he [refuses to stand], no injury we saw
    - he has gone [lame] on one side and his [groin hurts]
    - he [clings to the furniture] and [whimpers] instead of walking
    - he [waddles painfully] since getting over a virus
    - he [won't move his arm] and it has a [tender swelling]
    - he came off the bouncy castle and [won't step] on that foot
    - his [calves hurt] so much after flu that he [can't walk]
    - he [walks stiff-legged] and [sobs] if we bend the knee
    - his [limp won't go away] and the [pain wakes him] at night
    - he begs for the stroller and [collapses on one leg] when he tries standing
    - he was racing about yesterday but this morning he's gone [back to crawling] and [won't put weight] on his left leg
    - his nursery rang because he's been [hobbling] since nap time and it's getting worse, nobody saw him take a tumble
    - he had a cold last week and today he's [walking lopsided] and [holding his groin], the Calpol hasn't made any difference
    - he is [not standing] on the right leg since morning and asks to be carried everywhere, no injury is there and he is drinking fine
    - he's happy watching cartoons on the couch, but set him on the floor and he [lifts one foot] like a flamingo and [wails]
    - he [shrieks] when I move his hip to pull his pants on, and he can only manage a few [wonky steps] holding the furniture
    - he wake up and [walk very crooked], he show [pain in thigh] and knee, I look in the shoe and foot and find nothing
    - his [limp] started at the park for no reason and by teatime he [couldn't manage the stairs], he's alert but a little warm
    - he has a [sudden limp] and now [won't stand] on that leg
    - he says his [hip hurts] and [won't walk] even for a treat
  brief:
    - he [refuses to walk]
    - he is [limping badly]
    - '[won''t stand] on one leg'
    - he has a [sudden limp]
    - his [hip hurts], [won't walk]
    - '[bad limp], no injury'
    - he [won't put weight] on his leg
    - '[limping] and [crying in pain]'
  clinical:
    - '[refusing to weight bear]'
    - '[acute limp]'
    - '[irritable hip]'
    - ?[SCFE]
    - '[won''t walk], [leg pain]'
    - '[atraumatic limp], [reduced hip rotation], afebrile, alert'
    - ?[transient synovitis] post URTI, [NWB] L leg
    - '[guarding R arm], [elbow swelling], unwitnessed tumble'
    - '[limping child]'
    - '[antalgic gait], new'
    - '[toddler''s fracture]'
    - '[toxic synovitis]'
    - ?[Perthes disease]
    - ?[SUFE]
    - '[refusal to ambulate]'
    - '[hip pain], [limp]'
    - '[non weight bearing], no witnessed trauma'
    - '[hip effusion] on US, well appearing'
    - ?[slipped capital femoral epiphysis]
    - '[painful log roll], [limping], apyrexial'
    - '[persistent limp], [night pain], needs bloods'
    - '[focal tibial tenderness], [won''t stand]'
    - ?[JIA], [knee swelling], [limp]
    - '[post viral myositis], [not walking]'
    - '[limping], [hip pain]'
    - '[antalgic gait], now [refuses to stand], no known trauma'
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
    - my [arm is swelling] inside the cast and I [can't feel my hand]
    - his shin is [hard as stone] and he's [writhing] since the fracture
    - my [toes have turned purple] and [icy] below the plaster
    - his leg was pinned under a trailer and is now [tight] and [going numb]
    - bending my toes back causes [unbelievable pain] in my [bulging calf]
    - he [can't wiggle his fingers] in the cast and oxycodone does nothing
    - the [pressure in my forearm] is [excruciating] and the skin is stretched glossy
    - his thigh took a helmet hit and is [solid], [enormous] and [agonising]
    - my cast has [cut off the circulation] and my [foot is grey]
    - he's [begging us] to saw the cast off, his [fingertips are blue]
    - I have [deep burning agony] and [spreading numbness] in my broken leg
    - his [hand is clawed] and [cold] since they set his elbow
    - my arm got caught in rollers and it's [ready to split] and [tingling]
    - we [can't find a pulse] in his [swollen splinted foot]
    - I take blood thinners and my bruised [calf is taut] with [dead toes]
    - his [pain is skyrocketing] after shin surgery and the [muscle feels like concrete]
    - my [lower leg is rigid] after the race and my [foot has dropped]
    - he is [inconsolable] in his new cast and his [toes look waxy]
    - the drip leaked and my [arm is tense], [white] and [losing feeling]
    - he was told to watch for [compartment syndrome] and has [all the signs]
    - I loosened the bandage but my [limb is still bursting] and [lifeless]
    - his [crushed foot] is [blown up tight] and no painkiller touches it
    - my shin took a boot at football and now it's [tight as a drum], the [pain keeps soaring] and my [toes are numb]
    - he got his plaster on yesterday and now he [howls] if I straighten his fingers, which are [puffy and cold], medicine does nothing
    - I don't like to fuss, but my forearm's gone [hard like wood] since the gate crushed it and I'm [losing feeling] in the hand
    - his leg was trapped under the scooter, now calf is [shiny and tense] with [unbearable pain], even the injection has given no relief
    - get this cast off me, it feels like my [leg will burst], the oxy isn't touching it and I [can't move my toes]
    - he's being very stoic, but the [pain keeps climbing] in his splinted leg despite every tablet and his [foot has gone dead]
    - after operation of my broken tibia the muscle is [swollen like stone], [pain more each hour] and I not feel between the toes
    - I assume it's normal after a fracture, but my calf is [solid and bulging], moving one toe is [agony] and the [foot's tingling]
    - he has [excruciating pain] in his plastered arm and [can't feel his fingers]
    - my injured shin is [hard and tight] with [agonising pain] and [numb toes]
  brief:
    - his [toes are blue] in the cast
    - my [broken leg] is [hard and numb]
    - '[unbearable pain] under cast, [toes numb]'
    - I'm in [agony], [cast fingers blue]
    - his [crushed arm] is [rock hard]
    - '[tight cast], [cold white fingers]'
    - he's [screaming], [foot numb] in cast
    - my [crushed leg] is [tight], [agony]
  clinical:
    - ?[compartment syndrome]
    - '[tight cast], [dusky toes]'
    - '[tense calf], [paraesthesia]'
    - '[raised compartment pressures], for fasciotomy'
    - '[limb-threatening swelling]'
    - post tibial fx, [pain on passive stretch], [tense compartments]
    - '[pain out of proportion], [woody forearm], opioids ineffective'
    - casted arm, [fingers cold], [numb], [delayed cap refill]
    - '[acute compartment syndrome]'
    - '[neurovascular compromise] in cast'
    - '[Volkmann''s ischaemia]'
    - '[crush injury], [tense limb]'
    - '[pulseless casted limb]'
    - '[needs fasciotomy]'
    - '[high pressure injection injury]'
    - '[forearm compartment syndrome]'
    - '[firm anterior compartment], [first webspace numbness]'
    - '[delta pressure 15], [escalating pain]'
    - supracondylar fx, [pallor], [absent radial pulse]
    - '[noncompressible thigh], [sensory deficit]'
    - post ORIF, [disproportionate pain], [paresis]
    - '[extravasation], [taut hand], [poor perfusion]'
    - '[constricting POP], [cyanotic insensate digits]'
    - '[reperfusion swelling], [rigid calf], [foot drop]'
    - '[compartment syndrome] L leg'
    - s/p crush, [firm swollen leg], [escalating pain], [sensory loss]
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
    - my [pee is nearly black] after a really hard gym session
    - his [urine looks like Coke] and his [legs are killing him] after squats
    - my [biceps are ballooning] from curls and my [wee is dark]
    - he finished an ultra and is passing [coffee-coloured urine]
    - I did a triathlon and have [extreme soreness] with [reddish brown pee]
    - his [CK came back high] after football camp and he needs fluids
    - my [muscles are weak] and [swollen] since the obstacle race and I'm nauseous
    - he has [root beer pee] after wrestling practice and [aches terribly]
    - I [can't lift my arms] after kettlebells and my [urine is murky brown]
    - the clinic says his [muscles are breaking down] from overtraining
    - my cholesterol pills have given me [awful muscle pain] and [brown pee]
    - he's [peeing less] and [darker] since a punishing ruck march
    - I've had [rhabdomyolysis] before and this [muscle pain] feels identical
    - his [calves are puffy] after the mountain climb and his [wee resembles Guinness]
    - I danced all night and now have [severe body aches] and [mahogany urine]
    - he did a thousand push-up challenge and his [pee resembles iced tea]
    - my [quads are so swollen] after HIIT that I [can't bend my knees]
    - he drinks plenty but his [urine stays brown] since the rowing race
    - the toilet looked like [soy sauce] after my bodybuilding session and [everything hurts]
    - he has [intense muscle stiffness] and [maroon urine] after military drills
    - I tried an electric stimulation workout and my [creatine kinase] is [in the thousands]
    - his [shoulders are badly swollen] from hauling hay and his [pee is copper-coloured]
    - did two hundred pull-ups for a bet and now my [arms won't straighten] and I'm [peeing like Guinness]
    - he finished an ultramarathon yesterday and his [legs are swollen] and very tender, and what he passes looks like [strong black tea]
    - I joined gym two days back and did heavy squats, now [unbearable thigh pain] is there and [urine is coffee coloured]
    - his first boot camp session wrecked him, he [can barely manage stairs] and the toilet bowl was [rusty brown] after he went
    - this isn't normal post-workout stiffness, my [biceps have ballooned] since CrossFit and my [wee is reddish brown] despite litres of water
    - he hauled hay bales for twelve hours and today his [muscles are killing him], he's clear-headed but his [pee resembles root beer]
    - after the long mountain march I have [very weak painful legs] and I make only a little [dark brown urine]
    - I overdid the rowing challenge on Saturday and my [shoulders are puffy] and too sore to wash my hair, and my [pee's gone mahogany]
    - he has [severe muscle aches] after training and [cola-coloured urine]
    - my [arms are swollen] and [really painful] from weights and my [pee is dark]
  brief:
    - my [pee is brown] after exercise
    - he has [dark urine], [severe muscle pain]
    - '[cola coloured pee] after workout'
    - I have [sore muscles], [brown urine]
    - his [arms swelled] after lifting, [brown pee]
    - '[swollen muscles] and [dark pee]'
    - he's [peeing brown] after a marathon
    - my [thighs are agony], [urine brown]
  clinical:
    - ?[rhabdomyolysis]
    - '[myalgia], [dark urine]'
    - '[elevated CK]'
    - '[exertional rhabdo]'
    - '[statin myopathy], [myoglobinuria]'
    - '[severe thigh pain] post spin, [tea-coloured urine], alert'
    - '[CK 6000] at clinic, [muscle tenderness], for IV fluids'
    - '[bilateral arm swelling] after workout, compartments soft, [brown urine]'
    - '[rhabdo]'
    - '[myoglobinuria]'
    - '[raised creatine kinase]'
    - '[cola-colored urine] post exercise'
    - '[high CPK], [myalgia]'
    - '[exercise induced rhabdomyolysis]'
    - '[acute myositis], [dark urine]'
    - '[hyperCKemia], symptomatic'
    - '[pigmenturia] after marathon, vitals stable'
    - '[heme positive urine], no RBCs, [myalgias]'
    - '[CPK 9000], creatinine and potassium normal'
    - '[proximal muscle weakness], [brown urine], atorvastatin'
    - '[quadriceps oedema], [severe soreness], pulses intact'
    - '[recurrent rhabdo], McArdle disease'
    - '[muscle breakdown], sent for IV hydration'
    - '[severe diffuse myalgia] post CrossFit, [discoloured urine]'
    - '[rhabdo], stable'
    - '[severe myalgia] post marathon, [cola urine], voiding well'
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
    - '[pus is pouring] from my new hip and I have [violent shivers]'
    - he has a [red swollen shoulder] and has gone [grey and clammy]
    - I'm on [chemo] and have a [high fever] with a [hot puffy ankle]
    - he has a [bone infection] and is now [drowsy] and [breathing fast]
    - it's only my knee but it's [red hot] and I'm [feverish] and [too faint to sit]
    - he has an [infected joint] and his [skin is mottled]
    - they drew [pus from my knee] and said I have [blood poisoning]
    - he has [rigors] and a [huge hot elbow] and isn't making sense
    - the [metal plate is infected] in my leg and I'm [boiling], [dizzy] and vomiting
    - his [knee is infected] and he's [feverish] and [barely awake]
    - my ankle is [red and swollen], my [heart is racing] and I'm [burning up]
    - he has a [fiery swollen wrist], [chattering teeth] and is [delirious]
    - my [artificial knee is leaking] yellow muck and I [collapsed with fever]
    - he [won't move his hip], is [roasting hot] and has gone [floppy]
    - I have [osteomyelitis] and now my [blood pressure is dropping]
    - his foot ulcer is [down to the bone] and he's [shivering] and [rambling]
    - since the cortisone shot my [joint is enormous] and I'm [shaking uncontrollably] with fever
    - the doctor thinks his [swollen hip] has turned to [sepsis]
    - I inject drugs and have a [scalding hot knee] with [drenching fever]
    - he has [deep shin pain], a [soaring temperature] and [blotchy cold hands]
    - my [shoulder replacement is festering] and I'm [panting] and [dizzy]
    - he had a transplant and now has a [boiling joint] and [chills]
    - my elbow is [full of pus] and I [feel like I'm dying]
    - his [hip wound stinks], he's [hot] and has [stopped passing urine]
    - the lab found [bacteria in my blood] and my [knee is throbbing]
    - he seems comfortable but his [joint is crimson] and he's [ashen] and [sleepy]
    - I have an [infected spine] with [fever] and keep [blacking out]
    - his [thigh bone hurts], he's [feverish] and [too weak to sit]
    - my [surgical screws are infected] and I'm [sweating] and [can't think straight]
    - he has [septic arthritis] and his [pulse is fast] and thready
    - I'm on methotrexate with an [inflamed hip], [high fever] and [faintness]
    - his new knee is [red and oozing pus], and tonight he's [roasting hot] and [rambling] about people who aren't in the room
    - I had a shoulder injection on Monday, now the [joint is huge], I'm [shuddering with fever] and I [collapse when I stand]
    - he insists it's only gout, but his [ankle is scarlet], he's feverish with [blotchy cold skin] and he [keeps drifting off]
    - he stopped walking yesterday with [pain in the hip], now there is [very high fever] and he is [hardly responding] to us
    - sorry to trouble you, my [elbow is hot] and swollen, I've had [rigors] all night, and I'm [panting] and haven't passed water since yesterday
    - his foot sore goes [down to the bone] and stinks, now he's burning up, [breathing real fast] and [making no sense]
    - my [knee is like balloon], very hot, I have fever with [strong shaking] and my [head is confused], I cannot get up from floor
    - he's quiet enough now, just [grey and floppy] with a [high temperature], and only moans when we touch his [hot swollen shin]
    - he has a [high fever] and a [swollen red hip] and is [hard to wake]
    - my [knee is hot] and swollen and I have [uncontrollable shakes] and [feel faint]
  brief:
    - he has a [hot knee], [fever], confused
    - my [joint is infected], I'm [nearly fainting]
    - '[swollen joint], [fever], very drowsy'
    - I have [hot hip], [fever], collapsing
    - his [bone infection] has become [sepsis]
    - '[infected knee], [delirious]'
    - he's [barely awake], [joint infected]
    - my [knee is infected], I'm [getting confused]
  clinical:
    - '[septic arthritis], [hypotensive]'
    - '[septic hip]'
    - '[osteomyelitis], [sepsis]'
    - '[hot joint], [rigors]'
    - '[infected prosthesis], [septic]'
    - '[hot swollen knee], [febrile], [confused], lactate 4'
    - '[toxic appearing], [high fever], hip held flexed, [won''t move]'
    - s/p TKR, [purulent wound], [rigors], [tachycardic]
    - '[septic joint], [shock]'
    - '[septic knee], [febrile]'
    - '[PJI], [sepsis]'
    - '[pyogenic arthritis], [bacteremia]'
    - '[discitis], [septic]'
    - '[bone infection], [hypotension]'
    - '[joint sepsis]'
    - '[swollen joint], [fever], [AMS]'
    - '[purulent aspirate], [SIRS positive]'
    - '[MRSA bacteraemia], [hot shoulder]'
    - '[diabetic foot osteo], [raised lactate]'
    - '[periprosthetic infection], [needs pressors]'
    - '[neutropenic], [pyrexial], [inflamed ankle]'
    - '[pseudoparalysis] leg, [fever], [mottled]'
    - '[infected metalwork], [NEWS 9]'
    - '[vertebral osteomyelitis], [rigoring], [poorly perfused]'
    - '[septic joint], [unwell]'
    - '[red hot shoulder], [high fever], [drowsy], sepsis alert'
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
    - my [cast is digging in] and [really hurts], toes are pink
    - his [plaster stinks] and there's [yellow fluid] at the edge
    - my [incision is red] and [weeping] after the hip replacement, no fever
    - he has a [screw poking] under the skin and it's [very tender]
    - there's [blood soaking through] my cast since the bunion operation
    - his [hand is swelling] below the splint but he can feel everything
    - I heard a [snap] where my plate is and the [pain is back]
    - he pushed a coat hanger down his cast and it's [bleeding] and [painful]
    - my [staples have opened] over my new knee and it's [draining]
    - his [cast has slipped] and the [wrist looks bent] again, fingers warm
    - I stood on my operated foot and it's [much more swollen] and [throbbing]
    - he [can't sleep for pain] since the rod went in despite oxycodone
    - my [heel is rubbed raw] inside the fibreglass and [oozing]
    - a [wire has come out] of his pinned toe and it [hurts a lot]
    - my [knee is hot] and [stiffer every day] after ACL surgery, I'm otherwise well
    - he knocked his [fixator loose] and the [break is grinding]
    - the [nerve block wore off] and my [shoulder repair is agony]
    - his [leg throbs badly] in the cast even raised, colour is good
    - I felt my [tendon repair give way] and [can't push off]
    - he has a [growing bruised lump] under his hip surgery scar
    - my [backslab is pinching] hard and [blisters] are forming, sensation is fine
    - his [fused ankle] is [suddenly much sorer] after a stumble
    - the [plaster is digging in] more since last night and my [toes look like sausages] even propped up, though still warm and wiggling
    - he had his ankle pinned last week and today the [wound is oozing yellow] through the dressing, he's otherwise up and eating
    - my POP was put four days back and now there is [burning pain inside] at one spot and [bad smell] is coming
    - he fell in the pool and his [cast has gone mushy] and split, and the broken wrist is [hurting again] whenever it shifts
    - the scar from my knee replacement has turned [hot and red] since yesterday and a couple of [staples have popped], I feel okay in myself
    - one of the [wires has worked loose] from his mended elbow and there's [gunk leaking] around it, his hand is a good colour
    - my [gypsum is pressing] too much on the hand from this morning, [fingers are fat] but I can feel and move all
    - I shoved a knitting needle down my cast to scratch and now it's [throbbing] in there with [pus seeping out] at the edge
    - he has [increasing pain] and [swelling] under his cast, he can wiggle his fingers
    - my [operated foot] is [much more painful] and I can no longer walk on it
  brief:
    - my [cast is too tight]
    - his [cast smells foul]
    - '[pus] from knee surgery wound'
    - I have [worsening pain] under my cast
    - his [cast is leaking pus]
    - '[swollen fingers] in cast'
    - my [hip surgery wound] is [oozing]
    - his [pin site] looks [infected]
  clinical:
    - '[tight cast], NVI'
    - '[post-op joint pain], uncontrolled'
    - ?[hardware failure]
    - '[pin site infection]'
    - '[fracture redisplacement]'
    - '[increasing pain] in cast, [digits swollen], cap refill brisk'
    - s/p THR, [sudden hip pain], [NWB], pulses intact
    - '[malodorous cast], [strike-through], ?pressure sore, afebrile'
    - '[painful cast]'
    - '[cast pressure ulcer]'
    - '[K-wire migration]'
    - '[post arthroscopy swelling], painful'
    - '[loss of reduction]'
    - '[post ORIF pain], severe'
    - '[exposed hardware]'
    - '[TKA wound drainage]'
    - '[ex-fix loosening], [purulent pin tract]'
    - '[swelling in POP], needs bivalving, perfused'
    - '[arthroplasty incision erythema], afebrile'
    - ?[refracture], fell in cast, sensation intact
    - '[post-op haemarthrosis], distal pulses present'
    - '[backed out screw], [skin tender]'
    - '[bleeding through plaster], obs normal'
    - s/p ACLR, [breakthrough pain] despite opioids
    - '[cast pain], [worsening swelling]'
    - post ORIF ankle, [uncontrolled pain], compartments soft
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
    - his [legs hurt at night] sometimes and he's fine by morning
    - he has [sore knees] since his growth spurt, still plays basketball
    - he wants his [shins massaged] some evenings and then sleeps soundly
    - he is a bit [knock-kneed] but keeps up with his friends
    - he looks [bow-legged] and I'd like it checked, no pain
    - he sometimes [walks on tiptoe] out of habit and can stand flat
    - he's [pigeon-toed] and trips now and then
    - his [feet get tired] on long outings, nothing swollen
    - he has a [dull ache] behind both knees after PE
    - a hot water bottle settles his [evening calf aches]
    - he [slouches] and gets a [slightly achy back] doing homework
    - he is [double-jointed] and his [elbows click] without hurting
    - his [ankles roll inward] and the shoe shop suggested inserts
    - he has [Osgood-Schlatter] and needs a note for gym class
    - his [heels are tender] in new soccer cleats but he walks normally
    - he moans about [aches in both legs] yet climbs trees all afternoon
    - his [hamstrings are tight] since he shot up in height
    - he has [fallen arches] and we wondered about a podiatrist
    - one [shoulder sits higher] than the other and he feels fine
    - he gets [occasional limb aches] that one dose of Motrin fixes
    - his [kneecaps niggle] after ballet and are better with rest
    - he has a [curly toe] that overlaps and doesn't bother him
    - he moans that his [calves ache] after lights out on football days, then bounds down to breakfast as if nothing happened
    - he has shot up two inches since spring and gets [sore thighs] some evenings, a warm bath sorts it
    - he gets [achy shins] at night and I've googled myself into fearing cancer, but there's no limp, fever, bruising or weight loss
    - he is telling [both legs are paining] at bedtime, after oil massage he sleeps nicely and plays cricket the whole next day
    - he claims his [legs are killing him] whenever it's time to tidy up, then spends an hour on the trampoline
    - his [legs hurt a little] behind both knees maybe twice a month, nothing is swollen and he never misses recess
    - he says in night the [legs make pain], sometimes left and sometimes right, in day he jumps and climbs like monkey
    - he woke with [crampy legs] again and I do worry so, though five minutes of rubbing fixed it and he raced to school
    - he has [aching legs] some evenings and is fine by breakfast
    - he gets [sore knees] after running but still plays every match
  brief:
    - he has [growing pains]
    - his [legs ache] at bedtime
    - '[mild growing pains]'
    - he gets [achy shins] at night
    - his [knees ache] after sport
    - '[achy legs], still playing'
    - he gets [sore heels] after football
    - '[bedtime leg aches], fine by morning'
  clinical:
    - '[growing pains]'
    - '[Osgood-Schlatter]'
    - '[flat feet]'
    - '[in-toeing]'
    - '[scoliosis check]'
    - '[bilateral evening leg aches], no limp, afebrile, thriving'
    - '[heel ache] with sport, ?Sever''s, normal gait'
    - '[tibial tuberosity tenderness], activity related, no effusion'
    - '[benign nocturnal limb pain]'
    - '[Sever''s disease]'
    - '[pes planus]'
    - '[genu valgum]'
    - '[toe walking], idiopathic'
    - '[calcaneal apophysitis]'
    - '[knock knees]'
    - '[joint hypermobility]'
    - '[physiological genu varum], painless'
    - '[femoral anteversion], runs normally'
    - '[adolescent anterior knee pain], full ROM'
    - '[intermittent shin aches], normal exam'
    - '[postural kyphosis], flexible, asymptomatic'
    - '[growth related leg discomfort], active child'
    - '[overpronation], requests orthotics'
    - '[Sinding-Larsen-Johansson], mild, still playing sport'
    - '[intermittent leg aches]'
    - '[mild knee ache] after PE, full ROM, well child'
  extras: [tight calves, tiredness, clicking, restless evenings, mild stiffness]

- name: bunions and crooked toes
  level: ROUTINE
  system: bones
  ages: [25, 90]
  onset: weeks
  pain: [0, 4]
  lay:
    - my [bunion] rubs in smart shoes
    - my [big toe leans] towards the others
    - I have a [hammer toe] that catches on shoes
    - there's an old [bony bump] beside my big toe
    - my [toes overlap] a little these days
    - I need wider shoes for my [bunions]
    - my second [toe has curled] over the years
    - my [bunion aches] after long walks
    - I would like advice on [toe spacers]
    - no heat, no redness and no injury, just a [knobbly big toe] that has slowly drifted sideways over ten years
    - my [bunions] are absolute torture in heels but the moment I put slippers on I'm right as rain
    - all the women in my family get this [bump] at the side of the foot and now mine is starting
    - my feet look like a car crash with these [bent toes], though I still manage five miles with the dog
    - since many years my [big toe goes crooked], it is not much pain, only difficult for buying shoes
    - the skin isn't broken and nothing is numb, my [clawed toes] simply press on the top of my trainers
    - I wore a night splint for months and the [bunion] looks exactly the same, is an operation worth it
    - there's a [small bony knob] by my little toe that has been wearing a hole in every pair of loafers
    - I've been cutting slits in my gardening shoes to make room for a [sticking out joint] by my big toe
    - I have a [bunion] that is slowly getting bigger
    - my [big toe points inwards] more than it used to and gets [slightly sore] in tight shoes, I walk fine
  brief:
    - I have a [bunion]
    - he has [crooked toes]
    - '[hammer toe]'
    - my [bunion rubs]
    - his [toes overlap]
    - '[sore bunion]'
    - my [big toe leans] inwards
    - he has [bunions]
  clinical: ['[hallux valgus]', '[hammer toe], flexible', '[bunionette], footwear advice', 'longstanding [claw toes], no ulceration', '[bunion], mobilising normally', 'bilateral [bunions], mild ache']

- name: night cramps and restless legs
  level: ROUTINE
  system: bones
  ages: [25, 90]
  onset: weeks
  pain: [0, 4]
  lay:
    - I get [leg cramps] in bed sometimes
    - my [legs are restless] in the evening
    - my [toes cramp] when I stretch
    - I get a [charley horse] some nights
    - my [legs fidget] when I watch TV
    - my [foot cramps] in the swimming pool
    - would magnesium help my [night cramps]
    - I have [jumpy legs] at bedtime
    - my [arches cramp up] under cold sheets
    - no swelling, no redness and no breathlessness, just a [cramp] in either calf some nights that stretches out in a minute
    - a [night cramp] has me leaping out of bed like I've been shot, then it's gone and I doze off again
    - there's a [creepy crawly feeling] in both legs when I lie down and walking round the bedroom stops it
    - I am getting [catch in the legs] at night once or twice a week, after massage it becomes normal
    - my partner is ready to murder me because my [legs kick] and shuffle all evening on the sofa
    - nothing is weak or numb, I just have an [urge to move] my legs whenever I sit through a film
    - after a day of gardening my [toes curl] into a [brief cramp] in bed, standing on the cold floor fixes it
    - I've been drinking tonic water for months for these [bedtime cramps] and can't tell if it does anything
    - too much coffee gives me [fizzy restless legs] at night, by morning they're completely back to normal
    - I have [restless legs] most nights
    - I wake about once a week with a [cramp] in my foot or leg that goes when I stretch it
  brief:
    - I get [night cramps]
    - he has [restless legs]
    - '[leg cramps] at night'
    - my [foot cramps] in bed
    - he gets [toe cramps]
    - '[fidgety legs] at bedtime'
    - my [legs get restless]
    - his [calves cramp] some nights
  clinical: ['[nocturnal leg cramps]', '[RLS], mild', '[periodic limb movements]', '[benign muscle cramps], no calf swelling', '[restless legs], longstanding', 'intermittent [night cramps], exam normal']

- name: flat feet, in-toeing and knock knees
  level: ROUTINE
  system: bones
  ages: [2, 9]
  onset: weeks
  lay:
    - he has [flat feet] but runs fine
    - his [toes point inwards] when he walks
    - he looks a bit [knock kneed]
    - he often [walks on tiptoe] for fun
    - his [legs look bowed] like his dad's
    - he [wears out shoes] on one edge
    - he has always had [curly toes]
    - his [ankles roll in] a little
    - he is slightly [pigeon toed] on both sides
    - he has no limp, no pain and no swelling, his [feet] have just always [turned in] when he runs
    - he absolutely destroys shoes because his [heels lean inwards], though he plays football for hours without complaint
    - his feet are [flat as pancakes] and his gran is having kittens about it, he climbs everything in sight
    - his [knees are touching] when he stands, he is running and jumping nicely, are special shoes required
    - he has [no arches] according to the lady in the shoe shop, and she suggested asking about insoles
    - he hasn't fallen or hurt himself, he has simply always walked with his [feet turned out] like a duck
    - he likes [going on his toes] round the kitchen but puts his heels down as soon as we remind him
    - he always [sits in a W] on the carpet and his teacher wondered whether that matters for his legs
    - his [little toe overlaps] the next one on both feet, it's been so since birth and never bothers him
    - his [feet turn in] a bit
    - he seems to have [flat feet] when he stands barefoot, he has no pain and keeps up with his friends
  brief:
    - he has [flat feet]
    - he is [pigeon toed]
    - '[knock knees]'
    - his [feet turn in]
    - he looks [bow legged]
    - '[low arches]'
    - his [toes point inward]
    - '[flat footed], runs fine'
  clinical: ['flexible [pes planus]', 'physiological [genu valgum]', '[femoral anteversion], no limp', 'habitual [toe walking], normal tone', '[in-toeing], painless', '[flat feet], active child']

- name: desk posture aches and clicky joints
  level: ROUTINE
  system: bones
  ages: [16, 70]
  onset: weeks
  pain: [0, 3]
  lay:
    - my [shoulders feel knotted] after computer work
    - my [knees click] on the stairs
    - I [slouch] and want to fix it
    - my [tailbone aches] on hard chairs
    - my [hip clicks] when I do sit ups
    - my [ankles crack] but don't hurt
    - my [hips feel tight] from sitting
    - my heavy bag gives me an [achy shoulder]
    - I'm getting [round shoulders] from my laptop
    - no numbness, no weakness and no injury, just [tight shoulders] by five o'clock that melt away in the bath
    - my [knees crackle] like gunfire when I squat, but there's no pain and I still play badminton twice a week
    - this office chair is slowly killing me, my [bottom aches] by lunch and is fine after a stroll
    - I am sitting ten hours on the system and getting [shoulder stiffness], on holidays it is not there
    - I've been working from the sofa for months and have a [muscle knot] that a tennis ball eases nicely
    - nothing swells, locks or gives way, my [joints just pop] when I get up and I wondered if that's bad
    - I look like a hunchback in photos from [stooping] over my phone and would like some physio exercises
    - my [shoulder blade clunks] painlessly when I roll my arm and has done since I was at school
    - I feel about a hundred with my [creaky hips] after a long meeting, ten steps later they've loosened up
    - my [joints click] a lot without pain
    - I get [stiff shoulders] from sitting at my desk all day and they ease once I stretch or move about
  brief:
    - my [knees click]
    - he has [bad posture]
    - '[clicky joints]'
    - I have [tight shoulders]
    - he [slouches] a lot
    - '[achy neck] from desk work'
    - my [knuckles crack]
    - his [shoulder clicks]
  clinical: ['[postural myalgia]', 'painless [knee crepitus]', '[snapping hip], full ROM', 'mild [coccydynia], no trauma', '[postural shoulder ache], desk worker', '[clicking joints], no swelling']

- name: trigger finger or a wrist ganglion
  level: ROUTINE
  system: bones
  ages: [20, 85]
  onset: weeks
  pain: [0, 3]
  lay:
    - my [finger catches] when I straighten it
    - I have a [ganglion] on my wrist
    - my [thumb clicks] when I bend it
    - there's a [firm pea] at my finger base
    - my [trigger finger] is playing up again
    - my [wrist bump] comes and goes
    - I have a painless [cord in my palm]
    - my [ring finger sticks] in the mornings
    - my watch rubs on a [small cyst]
    - no redness, no numbness and no injury, my [middle finger] just [snaps straight] with a click after gripping secateurs
    - I've got an alien growing on my wrist, a [smooth marble] that's sat there a year and only bothers me in push ups
    - my [clicking thumb] is driving me round the bend when I knit, warm water frees it up nicely
    - there is one [small round swelling] on back of wrist since six months, no pain, I am typing normally
    - my [little finger] has been [slowly curling] for several years just as my grandfather's did, I can still do everything
    - it isn't hot or sore, just a [rubbery bump] that stands out when I bend my hand forwards
    - my nan says to smash this [wrist cyst] with a bible but I'd rather someone had a proper look
    - the injection fixed my [sticking finger] for two years and it's starting to [catch] a little again
    - I noticed a [puckered dimple] and a [small nodule] in my palm last spring, they don't affect my golf
    - my [finger clicks] and [sticks] sometimes
    - I've had a [small soft lump] on my wrist for months, it changes size a bit and hardly ever aches
  brief:
    - I have [trigger finger]
    - he has a [ganglion]
    - '[small wrist cyst]'
    - my [finger clicks]
    - his [thumb catches] when bending
    - '[clicking thumb]'
    - I've got a [wrist ganglion]
    - his [finger sticks] sometimes
  clinical: ['[stenosing tenosynovitis], mild', 'early [Dupuytren contracture]', '[digital mucous cyst]', '[thumb triggering], self-releasing', '[wrist ganglion], non-tender', '[trigger finger], no fixed locking']
