- name: mild itchy rash
  level: ROUTINE
  system: skin
  ages: [2, 90]
  onset: days
  lay:
    - he has an [itchy rash] on his arms from a new washing powder, otherwise well
    - I have a [red patch] under my watch strap that [itches]
    - he brushed against [poison ivy] and has [itchy streaks] on his shins
    - I get [prickly heat] on my chest whenever it's humid
    - he has a few [pink bumps] on his tummy that fade when pressed, no fever
    - this [itch] on my ankles is driving me insane, there's barely anything to see
    - he has [chafing] between his thighs from running
    - my [hands are red] and [itchy] from wearing rubber gloves
    - he has a [shaving rash] on his neck
    - I look like I have the plague but it's just [itchy spots] from a new lotion
    - he fell in [nettles] and has a [bumpy rash] on one leg
    - my deodorant has given me [irritated skin] in both armpits
    - he has a [mild rash] on his back and is eating and acting normally
    - I have a small [itchy patch] on my forearm that isn't spreading
  clinical:
    - "[rash]"
    - "[contact dermatitis]"
    - "[pruritus]"
    - "[heat rash]"
    - "[skin irritation]"
    - "[localised itchy rash] forearms, blanching, afebrile, well"
    - "[poison ivy] both legs, no facial involvement"
    - "[papular rash] after new detergent, no systemic sx"
    - "[itchy rash]"
    - "[mild erythematous rash] on trunk, no mucosal lesions"
  extras: [itching, dry skin, scratch marks, slight redness, flaking]

- name: cellulitis
  level: URGENT
  system: skin
  ages: [10, 92]
  onset: days
  pain: [4, 7]
  vitals: [low_fever]
  lay:
    - he has a [hot red patch] on his shin that [keeps spreading]
    - my [leg is red], [swollen] and tender from the ankle to mid-calf
    - he has [redness creeping past] the pen line the nurse drew
    - a bite on my arm has turned into a [big angry area] that's [warm to touch]
    - he has a [red streak] running up his forearm from a scratch
    - my [cellulitis] is [getting worse] on the antibiotic tablets
    - he has a [tight shiny red] foot and a [slight temperature], alert and eating
    - the skin round my new tattoo is [hot and swollen] and the [redness is growing]
    - he says it's nothing but his [whole calf is scarlet] and [sore]
    - I have a [skin infection] on my hand that has [doubled in size]
    - he has a [raised red area] on his thigh that's [painful] and getting bigger
    - my graze has gone bad and the [inflamed skin] now [reaches my knee]
    - he has [spreading redness] on his lower leg and it's [hot and tender]
    - my [arm is red] and [warm] around a cut and it's [spreading]
  clinical:
    - "[cellulitis]"
    - "[leg redness], [swelling]"
    - "[erysipelas]"
    - "[lymphangitis]"
    - "[spreading skin infection]"
    - "[LLE cellulitis], [failed oral abx], for IV"
    - "[erythema] and [warmth] R shin, beyond marked border"
    - "[infected bite] forearm with [tracking], haemodynamically stable"
    - "R [arm cellulitis]"
    - "[hot swollen] lower leg, [spreading erythema], not toxic"
  extras: [tiredness, tender glands, tight skin, throbbing, mild chills]

- name: eczema, psoriasis or dry skin
  level: ROUTINE
  system: skin
  ages: [1, 90]
  onset: weeks
  lay:
    - he has [eczema] behind his knees and the cream has run out
    - my [psoriasis] is back on my elbows, [scaly] as ever
    - he has [dry flaky skin] that gets worse every winter
    - my [knuckles are chapped] from washing my hands so much
    - he has [rough itchy patches] in his elbow creases, not weeping
    - my [dandruff] is so bad I could die of shame
    - he has [silvery plaques] on his knees that come and go
    - my [heels are cracked] and moisturiser isn't helping
    - he [scratches at night] because of his [dry skin]
    - I have [flaky red skin] beside my nose and in my eyebrows
    - he has [little rough bumps] on the backs of his arms
    - my [dermatitis] has flared a little with stress
    - he has a [mild eczema flare] on his wrists and needs more ointment
    - I have [dry scaly patches] on my shins that [itch] after a shower
  clinical:
    - "[eczema]"
    - "[psoriasis flare], mild"
    - "[dry skin]"
    - "[atopic dermatitis]"
    - "[flaky scalp]"
    - "[flexural eczema], no superinfection, needs emollient"
    - "[chronic plaque psoriasis] elbows, requests topical steroid"
    - "[xerosis] both shins, [mild itch], skin intact"
    - "[hand eczema]"
    - "[seborrhoeic dermatitis], longstanding, [mild scaling], otherwise well"
  extras: [itching, flaking, rough skin, scratch marks, poor sleep]

- name: abscess
  level: URGENT
  system: skin
  ages: [12, 80]
  onset: days
  pain: [5, 8]
  vitals: [low_fever]
  lay:
    - he has a [boil like an egg] in his armpit and [can't lower his arm]
    - I have a [big painful lump] by my tailbone and [can't sit]
    - he has a [large abscess] on his thigh with [redness all around]
    - there's a [hot squishy swelling] on my back that's [full of pus] and growing
    - he has a [throbbing lump] where he injected and a [slight fever]
    - my [cyst got infected] and is now a [golf ball] of pain
    - he has a [huge carbuncle] on his neck [leaking pus] from several holes
    - it's embarrassing, I have a [very tender swelling] beside my anus that's [getting bigger]
    - he has a [tense swollen fingertip] with [pus deep inside] that keeps him awake
    - my [abscess has refilled] since it was lanced and I [feel feverish]
    - he squeezed a spot and now his [cheek is swollen], [hard and hot]
    - I have an [angry lump] in my groin the size of a plum that [needs draining]
    - he has a [big pus-filled lump] on his buttock that's [very painful]
    - I have a [growing abscess] under my arm, it's [red and throbbing]
  clinical:
    - "[large abscess]"
    - "[pilonidal abscess]"
    - "[axillary abscess]"
    - "[abscess] with [cellulitis]"
    - "[infected cyst], [febrile]"
    - "[6 cm fluctuant mass] axilla, [surrounding erythema], for I&D"
    - "IVDU, [forearm abscess], [indurated], low-grade temp"
    - "[felon] R index, [tense pulp], [severe throbbing]"
    - "[gluteal abscess]"
    - "[large tender abscess] thigh, [purulent], needs drainage"
  extras: [throbbing, tender glands, tiredness, poor sleep, foul smell]

- name: mole, wart or harmless lump
  level: ROUTINE
  system: skin
  ages: [10, 92]
  onset: weeks
  lay:
    - he has a [mole] on his back that he'd like checked
    - I have a [wart] on my finger that won't go away
    - he has a [soft painless lump] on his shoulder that's been the same for ages
    - I'm terrified this [brown spot] is cancer, it looks a little darker
    - he has a [verruca] from the swimming pool
    - a [skin tag] on my neck keeps catching on my collar
    - he has a [small cyst] behind his ear, not red or sore
    - I have a [corn] on my little toe that [rubs]
    - he has a [crusty patch] on his bald spot that comes back after picking
    - my [freckle has changed shape] slowly and I want a dermatologist to see it
    - he has some [pearly little bumps] on his side that don't bother him
    - I have a [thick raised scar] where my ear was pierced
    - he has a few [warts] on his hand and wants them frozen off
    - I noticed a [new mole] on my leg, it doesn't hurt or bleed
  clinical:
    - "[mole check]"
    - "[plantar wart]"
    - "[lipoma]"
    - "[skin lesion]"
    - "[skin tags]"
    - "[sebaceous cyst] upper back, non-tender, not inflamed"
    - "[changing naevus] L calf, requests derm referral"
    - "[actinic keratosis] scalp, longstanding, for cryotherapy"
    - "[warts], hand"
    - "[painless skin lump] forearm, mobile, unchanged in size"
  extras: [slight itch, rough surface, dry skin, rubbing, mild flaking]

- name: infected wound or foot ulcer
  level: URGENT
  system: skin
  ages: [30, 92]
  onset: days
  pain: [3, 7]
  vitals: [low_fever]
  lay:
    - he has [pus coming] from his stitches and the [wound is red] and hot
    - I'm diabetic and have a [smelly sore] on my foot that's [oozing]
    - he has a [surgical cut] that has [started to open] and [leak yellow fluid]
    - my [leg ulcer] has got [bigger and wetter] and much more painful
    - he has a [deep bedsore] on his hip with [green discharge], he's his usual self
    - my [incision is swollen] and [weeping] and I have a [mild temperature]
    - he has diabetes and a [hole in his heel] with [redness round it], he can't feel it
    - the cut I got fishing is [festering] and my [hand is puffing up]
    - he has a [burn gone bad], it [stinks] and is [soaking the dressing] with pus
    - I trod on a nail and now my [foot is swollen] and [draining pus]
    - he has a [blackened patch] on one toe beside his [diabetic ulcer], no fever
    - the [skin round my drain] is [inflamed] and there's [cloudy gunk] coming out
    - he has an [infected wound] on his shin with [pus] and [growing redness]
    - my [operation scar is hot] and [oozing pus] and hurts more each day
  clinical:
    - "[wound infection]"
    - "[diabetic foot ulcer]"
    - "[wound dehiscence]"
    - "[infected pressure sore]"
    - "post-op [SSI]"
    - "POD 7, [purulent drainage], [peri-incisional erythema], stable"
    - "T2DM, [infected toe ulcer], [malodorous], ?osteomyelitis"
    - "[venous ulcer] with [increased exudate] and [surrounding cellulitis]"
    - "[infected foot wound]"
    - "sutured lac now [red and swollen], [pus expressed]"
  extras: [bad odour, swelling, tiredness, throbbing, tender glands]

- name: fungal infection, lice or scabies
  level: ROUTINE
  system: skin
  ages: [4, 85]
  onset: weeks
  lay:
    - he has [athlete's foot] with [peeling] between his toes
    - I have a [ring-shaped rash] on my arm, probably from the cat
    - he came home with [head lice] and [keeps scratching]
    - my [toenails are thick] and [yellow]
    - he has [jock itch] that the powder hasn't cleared
    - I'm being eaten alive, the whole house has [scabies] and my [wrists itch]
    - he has [nits] again even after the special shampoo
    - I have a [sweaty itchy rash] in the fold under my belly
    - he has [pale flaky patches] on his back that don't tan
    - my [feet are itchy] and [smelly] from the gym showers
    - he has [tiny itchy tracks] between his fingers that are worse at night
    - I have a [fungal nail] that has gone [crumbly]
    - he has a patch of [ringworm] on his leg that's [a bit itchy]
    - I found [lice] in my hair and my [scalp itches]
  clinical:
    - "[tinea pedis]"
    - "[ringworm]"
    - "[lice infestation]"
    - "?[scabies]"
    - "[onychomycosis]"
    - "[annular scaly patch] forearm, [mild itch], well"
    - "[intertrigo] groin folds, no cellulitis, afebrile"
    - "[burrows] in finger webs, [nocturnal itch], household affected"
    - "[fungal rash]"
    - "[itchy peeling] toe webs, OTC antifungal not helping"
  extras: [itching, flaking, scratch marks, mild redness, disturbed sleep]

- name: acne and other small skin complaints
  level: ROUTINE
  system: skin
  ages: [12, 65]
  onset: days
  pain: [0, 3]
  lay:
    - he has [acne] on his face and back and wants something for it
    - my life is over, I have a giant [pimple] on my chin
    - he has an [ingrown toenail] that's [a bit tender] in shoes
    - I have a [cold sore] coming up on my lip
    - he got [sunburnt] at the beach and his [shoulders are pink], no blisters
    - my new boots gave me a [heel blister]
    - he has a [pea-sized boil] on his leg and feels well
    - I have an [ingrown hair] that has made a [little bump]
    - he has a [sore hangnail] from biting his fingers
    - my [hair is thinning] and I'd like to know why
    - he has a small [honey-coloured crust] under his nose, no fever
    - my [cheeks flush] and get [spotty] after wine or sun
    - he has a breakout of [zits] and [blackheads] on his forehead
    - I have [mild sunburn] on my back and it's starting to [peel]
  clinical:
    - "[acne]"
    - "[ingrown toenail]"
    - "[mild sunburn]"
    - "[cold sore]"
    - "[folliculitis]"
    - "[localised impetigo] on chin, afebrile, otherwise well"
    - "[small paronychia] L thumb, no spreading erythema"
    - "[friction blister] R heel, intact, not diabetic"
    - "[hair loss]"
    - "[small furuncle] on thigh, 5 mm, no cellulitis"
  extras: [slight redness, oily skin, mild tenderness, itching, peeling]

- name: harmless rash in a baby
  level: ROUTINE
  system: skin
  ages: [0.3, 3]
  onset: days
  lay:
    - he has [nappy rash] but is feeding and smiling as usual
    - he has [yellow greasy flakes] on his scalp
    - he has a [red bottom] where the diaper rubs
    - he has a [dribble rash] on his chin from teething
    - he has [tiny pink spots] that fade under a glass and he's playing happily
    - he has awful-looking [cradle cap] that doesn't bother him at all
    - he gets [little red bumps] in his neck folds when he's wrapped up warm
    - he has [dry rosy cheeks] and no temperature
    - he has [small white dots] on his nose and is thriving
    - he has a [sore-looking diaper area] with a few spots, plenty of wet diapers
    - he has a [flat birthmark] on his neck that we'd like looked at
    - he gets a [blotchy patch] round his mouth where tomato touches, then it fades
    - he has a [mild diaper rash] and is otherwise full of beans
    - he has a [flaky scalp] and [dry patches] but is content and eating well
  clinical:
    - "[diaper dermatitis], mild"
    - "[scalp scaling], thriving"
    - "[nappy dermatitis]"
    - "[miliaria]"
    - "[drool rash]"
    - "[blanching rash] trunk, afebrile, playful, feeding well"
    - "[candidal nappy rash], [satellite spots], well hydrated"
    - "[dry patches] on cheeks, alert and smiling"
    - "[mild nappy rash]"
    - "[diaper area redness], skin intact, normal feeds, no fever"
  extras: [dry skin, dribbling, mild redness, flaking, slight fussiness]

- name: shingles or infected eczema
  level: URGENT
  system: skin
  ages: [18, 92]
  onset: days
  pain: [5, 8]
  vitals: [low_fever]
  lay:
    - he has a [band of blisters] round one side and [severe burning pain]
    - I have [shingles on my forehead] and it's creeping toward my eyebrow
    - he takes steroids and has broken out in [painful clustered blisters]
    - my [shingles pain] is so bad I can't wear a shirt or sleep
    - he has eczema that's suddenly [weeping], [crusted] and [spreading fast]
    - my eczema is covered in [punched-out sores] and I'm [a bit feverish]
    - he has a [blistering stripe] on one side of his scalp that [stabs and burns]
    - I have [large tense blisters] popping up on my legs, my mouth is clear
    - he has [shingles] and the sores are now [full of pus]
    - my psoriasis has [flared nearly everywhere] and it's [cracked and very painful]
    - he has [sunburn with big blisters] across his whole back and [feels sick]
    - a [scalding rash] has come up down one thigh with [crops of blisters] and painkillers don't help
    - he has [very painful shingles] on one side of his face
    - I have a [strip of blisters] on my ribs with [intense nerve pain]
  clinical:
    - "[facial shingles]"
    - "[zoster], [severe pain]"
    - "?[eczema herpeticum]"
    - "[infected eczema], widespread"
    - "[bullous eruption]"
    - "[dermatomal vesicles] T6, [uncontrolled pain], on methotrexate"
    - "[V1 zoster], vision normal, needs antivirals today"
    - "[extensive weeping eczema], [crusting], low-grade fever"
    - "[shingles], [intractable pain]"
    - "[painful vesicular rash] L forehead, unilateral, alert"
  extras: [tingling, tiredness, headache, sensitive skin, poor sleep]

- name: necrotising or septic skin infection
  level: EMERGENCY
  system: skin
  ages: [20, 92]
  onset: hours
  pain: [8, 10]
  vitals: [high_fever, tachycardia, hypotension]
  lay:
    - he has a red leg that's [turning purple] by the hour and the [pain is unbearable]
    - my small cut [hurts beyond belief] and the [skin is going black]
    - he has [dark blisters] on his swollen arm and is [feverish and confused]
    - the [skin crackles] when I press near the wound and I'm [burning up]
    - he has cellulitis and has become [drowsy], [clammy] and [breathless]
    - the [redness raced] from my ankle to my hip in hours and I [keep nearly fainting]
    - he has a [rotting black foot] and is [shaking with fever]
    - I'm diabetic and my [groin is swollen], [dusky] and [agonising]
    - he has [grey stinking fluid] running from his wound and [can barely stand]
    - it doesn't look like much but my [thigh is excruciating] and I have a [raging fever]
    - he might have the [flesh-eating bug], the [skin is dying] as we watch
    - I cut my leg in seawater and it's [covered in blood blisters] and I have [rigors]
    - he has a [fast-spreading purple patch] with [extreme pain] and a [high fever]
    - my infected arm is [turning black] and I'm [shivering] and [faint]
  clinical:
    - "?[necrotising fasciitis]"
    - "[nec fasc]"
    - "[Fournier gangrene]"
    - "[gas gangrene]"
    - "[cellulitis], [septic shock]"
    - "[rapidly spreading erythema], [crepitus], [pain out of proportion]"
    - "[haemorrhagic bullae] R leg, [febrile], [hypotensive]"
    - "diabetic, [wet gangrene] foot, [rigors], [AMS]"
    - "[necrotizing infection] thigh"
    - "[dusky necrotic skin], [severe pain], [toxic appearing], tachycardic"
  extras: [sweats, vomiting, weakness, foul smell, swelling]

- name: severe blistering drug reaction
  level: EMERGENCY
  system: skin
  ages: [6, 88]
  onset: hours
  pain: [6, 10]
  vitals: [fever, tachycardia]
  lay:
    - he started a new tablet and his [skin is peeling off] in [sheets]
    - I have a [painful rash] with [blisters in my mouth] and eyes since the antibiotic
    - he has [raw bleeding lips], a [fever] and [target-shaped spots] everywhere
    - my [skin slides off] when I rub it and I [can't swallow]
    - he is on lamotrigine and has a [spreading blistering rash] and [red eyes]
    - I'm [bright red all over], [shedding skin] and [shivering] uncontrollably
    - he [looks scalded] from head to toe though he hasn't been burnt, and he's [feverish]
    - it's probably just the allopurinol but my [lips and genitals] are [blistered raw]
    - he has [huge blisters] over [most of his body] and is [very weak]
    - my new epilepsy pills gave me a [swollen face], [high fever] and a [rash everywhere]
    - he has a [dusky burning rash] and the [inside of his mouth] is [sloughing]
    - the pharmacist thinks it's [Stevens-Johnson], my [skin hurts] and is [lifting]
    - he has a [fever] and [skin coming away] with [mouth sores] after new medicine
    - my [whole body is blistering] and my [eyes and mouth] are [raw]
  clinical:
    - "?[SJS]"
    - "[toxic epidermal necrolysis]"
    - "[erythroderma], [unstable]"
    - "[DRESS syndrome]"
    - "[skin sloughing], [fever]"
    - "new sulfa drug, [widespread bullae], [mucosal erosions]"
    - "[Nikolsky positive], [epidermal detachment] 20% BSA, febrile"
    - "[targetoid rash], [oral ulceration], [conjunctivitis] on carbamazepine"
    - "[Stevens-Johnson syndrome]"
    - "[desquamating drug rash] with [mucosal involvement] and [fever]"
  extras: [sore throat, burning eyes, aching joints, chills, thirst]

- name: chilblains and harmless skin marks
  level: ROUTINE
  system: skin
  ages: [16, 92]
  onset: weeks
  lay:
    - he has [chilblains] on his toes that [itch] when he warms up
    - I have [dark patches] on my cheeks that get browner in summer
    - he has [white patches] on his hands that don't hurt
    - my [stretch marks] look like I've been clawed by a tiger and I want a cream
    - he has [liver spots] on the backs of his hands
    - I have [thread veins] on my thighs that I don't like the look of
    - he has [brown staining] round his ankles, the skin isn't broken or hot
    - my [palms sweat] so much it's embarrassing
    - he has [ridged brittle nails] that split easily
    - my [lips are chapped] and [cracked at the corners]
    - he has a few [tiny cherry dots] on his chest that have been there for ages
    - my old [tattoo gets bumpy] and [itchy] in warm weather
    - he has a [pale patch] of skin on his neck and feels well
    - I get [itchy red toes] every winter, I think they're [chilblains]
  clinical:
    - "[chilblains]"
    - "[vitiligo]"
    - "[melasma]"
    - "[hyperhidrosis]"
    - "[skin discoloration], chronic"
    - "[pernio] both feet, skin intact, warm and well perfused"
    - "[hyperpigmented patches] on face, asymptomatic, cosmetic concern"
    - "[spider veins] both legs, no swelling or ulceration"
    - "[brittle nails]"
    - "[hypopigmented macules] on forearms, longstanding, otherwise well"
  extras: [dry skin, mild itching, rough patches, self-consciousness, flaking]
