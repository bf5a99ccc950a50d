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
    - he has [a few red spots] on his back that [itch], and feels fine
    - my [earlobes are itchy] and pink from cheap earrings
    - he has a [square of redness] where the plaster was stuck
    - I came out in [little bumps] after weeding the garden
    - he is [scratching his legs] after rolling in the grass
    - my wool jumper leaves my [neck blotchy] and [prickly]
    - he has a [nickel rash] under his belt buckle
    - I got [poison oak] on one wrist while hiking
    - he has [swimmer's itch] from the lake and is otherwise himself
    - my [skin is tickly] all over after hot showers, nothing to see
    - he has a [small breakout] on his forearms from handling fiberglass
    - I get a [sun rash] on my chest every spring
    - he has [a couple of welts] on one arm from the cat, breathing fine
    - hair dye left my [hairline a bit itchy], no swelling
    - his [waistband area] is [speckled pink] from sweating
    - I have a [faint rash] on my stomach that Benadryl calms down
    - he wore a face mask all shift and his [cheeks are irritated]
    - my [skin reacted] to a perfume, just one [patch] behind the ear
    - he has [mild spots] on his torso after the hot tub and no temperature
    - I could claw my skin off over this [tiny rash] from sunscreen
    - his shin pads give him [red itchy marks]
    - I would like hydrocortisone for a [scratchy area] on my shoulder
    - I did some weeding in short sleeves and have a few [itchy bumps] on my wrists, calamine helps and I feel fine
    - he's got a [scratchy pink patch] behind each knee that turns up every winter, he's eating and sleeping as normal
    - I panicked and did the glass test on this [little rash] by my waistband, it fades completely and only [itches], no fever
    - after wearing artificial chain I am getting [itching and redness] on the neck, since one week it is same only
    - he has [itchy spots] on his shins from the hotel soap, no lip swelling or trouble breathing, and he's been in the pool all day
    - this [itch] on my elbow is driving me insane, it's one [dry patch] the size of a coin and hasn't spread in a month
    - he has [small red dots] that [make him scratch] where the wool sweater touches, in other things he is totally good
    - my hands get [flaky and itchy] from the sanitizer at work, drugstore lotion sort of helps but I'd like something stronger
    - he has a [mild rash] on his back and is eating and acting normally
    - I have a small [itchy patch] on my forearm that isn't spreading
  brief:
    - I have a [rash]
    - he has an [itchy rash]
    - '[itchy skin]'
    - got a [mild rash]
    - he has [heat rash]
    - '[small rash] on arm'
    - my [arm is itchy]
    - he has a [little rash]
  clinical:
    - '[rash]'
    - '[contact dermatitis]'
    - '[pruritus]'
    - '[heat rash]'
    - '[skin irritation]'
    - '[localised itchy rash] forearms, blanching, afebrile, well'
    - '[poison ivy] both legs, no facial involvement'
    - '[papular rash] after new detergent, no systemic sx'
    - '[itching]'
    - '[skin rash], localized'
    - '[irritant dermatitis]'
    - '[allergic contact rash]'
    - '[rhus dermatitis]'
    - '[skin eruption], minor'
    - '[razor burn]'
    - '[nickel dermatitis], periumbilical'
    - '[polymorphic light eruption], forearms'
    - '[pityriasis rosea], systemically well'
    - '[adhesive reaction] at dressing site'
    - '[pruritic maculopapular patch], no mucosal involvement'
    - '[few wheals] one arm, airway clear'
    - '[cercarial dermatitis] after lake swim'
    - '[nonspecific exanthem], blanches, apyrexial'
    - '[itchy rash]'
    - '[mild erythematous rash] on trunk, no mucosal lesions'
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
    - his [lower leg is inflamed], [hot] and bigger than yesterday
    - I have [redness climbing] up from a crack between my toes
    - he has an [infected insect bite] with a [red halo] as wide as a saucer
    - my [elbow is puffy], [crimson] and [radiating heat] down the forearm
    - he has a [fiery swollen cheek] with a raised edge, eyes normal
    - the [pink area] around my blister has [outgrown the circle] I drew
    - his lymphoedema arm has gone [red and tender] and he feels [fluey]
    - I have a [red line tracking] from my thumb toward my elbow
    - he cannot get his shoe on as his [foot is hot], [red] and [swelling]
    - my [shin looks sunburnt], but it is [sore], [spreading] and I have been indoors
    - he was pricked by a thorn and the [whole hand] is [red and puffed]
    - three days of Keflex and my [leg infection] is [still advancing]
    - his [skin is dimpled] like orange peel, [warm] and [painful] across the belly
    - my old drip site is [hard], [hot] and the [redness is widening]
    - he has a [staph infection] moving across his knee with [mild chills]
    - my piercing has made my [entire ear red], [thick] and [throbbing]
    - his [ankle is beetroot red] and [weepy], worsening since yesterday
    - I have a [burning tender blotch] on my hip that [expands daily]
    - he has [erysipelas] again and usually needs a drip
    - my [calf skin is taut] and [angry red], with [sore groin glands]
    - he scraped himself on coral and the [inflammation is fanning out]
    - the pharmacist saw my [hot swollen forearm] and said I need antibiotics today
    - a gnat bite on my calf has turned into a [warm red area] bigger than my hand, and it's [past the pen line] I drew
    - he scraped his arm gardening on Monday and now the skin is [tight and shiny] and [angry looking] up to the elbow, he's eating fine
    - I had a small shoe bite and now the whole [foot is reddish] and [hot to touch], increasing since yesterday, I can walk slowly
    - his [shin is glowing pink] and [sore to brush against], it has doubled in size overnight though he's alert and pottering about
    - the skin around my new tattoo is [puffed up and fiery] and the [redness is creeping] outward by the hour, I feel a bit blah
    - my leg has [red place growing] from a crack in the heel, it is [warm like bread] and painful, cream does not help
    - he can't get his boot on because his [ankle is inflamed] and hot around an old blister, and the [colour is climbing] since breakfast
    - I picked a spot on my thigh and now there's a [saucer of redness] that [throbs and feels hot], no blisters or black bits
    - he has [spreading redness] on his lower leg and it's [hot and tender]
    - my [arm is red] and [warm] around a cut and it's [spreading]
  brief:
    - I have [cellulitis]
    - he has a [spreading skin infection]
    - '[hot red swollen skin]'
    - my [leg is red], [hot] and swollen
    - his [skin is hot], [redness spreading]
    - '[skin infection] with [fever]'
    - he has a [hot red swollen shin]
    - my [painful red patch] keeps [spreading]
  clinical:
    - '[cellulitis]'
    - '[leg redness], [swelling]'
    - '[erysipelas]'
    - '[lymphangitis]'
    - '[spreading skin infection]'
    - '[LLE cellulitis], [failed oral abx], for IV'
    - '[erythema] and [warmth] R shin, beyond marked border'
    - '[infected bite] forearm with [tracking], haemodynamically stable'
    - '[lower limb cellulitis]'
    - '[soft tissue infection]'
    - '[facial cellulitis]'
    - '[hot swollen red leg]'
    - '[hand cellulitis]'
    - '[SSTI], spreading'
    - '[red streaking], arm'
    - '[abdominal wall cellulitis]'
    - '[RLE erythema], [calor], [tender], advancing'
    - '[recurrent cellulitis], lymphedema, [low-grade fever]'
    - '[nonpurulent cellulitis] despite cephalexin'
    - '[demarcated hot plaque], [inguinal adenopathy]'
    - Eron II [cellulitis], OPAT assessment
    - '[ascending erythema] from toe fissure'
    - '[MRSA skin infection], enlarging, normotensive'
    - '[pinna cellulitis] post piercing'
    - R [arm cellulitis]
    - '[hot swollen] lower leg, [spreading erythema], not toxic'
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
    - his [shins are scaly] like a lizard once the heating goes on
    - I need more steroid ointment for my usual [hand eczema]
    - he has [coin shaped dry patches] on his legs
    - my [scalp sheds flakes] all over my black jacket
    - his [skin is ashy] and [tight] after baths
    - I have [small splits] in my fingertips every cold spell
    - he has [thick leathery skin] on one ankle from years of rubbing
    - my [eyelids are flaky] again, like every autumn
    - he has [chicken skin] on his thighs and it does not bother him
    - I am shedding like a snake, my [elbows are crusty] and [dry]
    - he has [pitted nails] from his longstanding [psoriasis]
    - my [palms peel] and get [tiny itchy bubbles] in summer
    - he needs a better emollient for his [sandpapery arms]
    - I have [dishpan hands] from working in a kitchen
    - he has [scurf] behind his ears and in his beard
    - my [winter itch] is back and lotion only helps for an hour
    - his [wrists are dry] and [pink] where his atopic skin always plays up
    - I want to try coal tar for my [scaly hairline]
    - he has [windburnt cheeks] that feel [rough]
    - my [varicose eczema] is [a little itchy], no heat or oozing
    - he has [fish scale skin] that he was born with
    - my [skin is parched] from swimming and I want a moisturizer prescribed
    - my [knuckles get chapped] and [flaky] every winter from washing up at the cafe, and ordinary hand cream isn't cutting it
    - he has [rough dry patches] in his elbow creases that he scratches after swimming, nothing is weeping and he sleeps fine
    - my scalp looks like a disaster zone, the same [silvery scales] I've had for years, no pain or fever, I just need more shampoo prescribed
    - in cold season I am getting [dryness and itching] on both shins, coconut oil is giving only temporary relief
    - his [eczema] is a bit pinker this week and I'm anxious about infection, but there's no pus, heat or temperature and he's in good spirits
    - my skin on the knees is [thick and peels] since many years, the ointment from my country is finished and I need similar
    - my [heels are cracked] like a dry riverbed and my [legs are ashy] no matter how much lotion I slap on
    - he's [itching like crazy] with his usual [dry skin] now the radiators are on and I feel awful for him, though it's unbroken and he's otherwise well
    - he has a [mild eczema flare] on his wrists and needs more ointment
    - I have [dry scaly patches] on my shins that [itch] after a shower
  brief:
    - I have [eczema]
    - he has [dry skin]
    - '[psoriasis] patches'
    - my [hands are dry]
    - his [eczema] is back
    - '[dry flaky skin]'
    - he has mild [psoriasis]
    - my [skin is dry] and [itchy]
  clinical:
    - '[eczema]'
    - '[psoriasis flare], mild'
    - '[dry skin]'
    - '[atopic dermatitis]'
    - '[flaky scalp]'
    - '[flexural eczema], no superinfection, needs emollient'
    - '[chronic plaque psoriasis] elbows, requests topical steroid'
    - '[xerosis] both shins, [mild itch], skin intact'
    - '[seborrheic dermatitis]'
    - '[keratosis pilaris]'
    - '[nummular eczema]'
    - '[dandruff]'
    - '[hand dermatitis]'
    - '[scalp psoriasis]'
    - '[ichthyosis vulgaris]'
    - '[dyshidrotic eczema], mild, palms'
    - '[lichen simplex chronicus], nape'
    - '[asteatotic eczema], emollients advised'
    - '[heel fissures], superficial, uninfected'
    - '[guttate psoriasis], limited, well'
    - '[stasis dermatitis], chronic, unchanged'
    - '[lichenified antecubital patches], triamcinolone refill'
    - '[pompholyx], recurrent, requests cream'
    - '[hand eczema]'
    - '[seborrhoeic dermatitis], longstanding, [mild scaling], otherwise well'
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
    - he has a [massive boil] on his buttock and [cannot lie] on it
    - I have a [pocket of pus] under my skin as big as a lemon
    - his ingrown hair has become a [large throbbing mound] that [needs lancing]
    - I thought spider bite, but it is a [big hot lump] with a [yellow head]
    - he has a [swelling in his crack] that [stinks] and is [agony to sit]
    - my hidradenitis has made a [tennis ball swelling] under my arm
    - he missed the vein and has a [red bulging knot] in his elbow crease
    - I have a [ripe painful bulge] on my belly that is [about to burst]
    - his [MRSA boil] keeps [enlarging] despite antibiotics and warm compresses
    - my [bum cheek] has a [deep hard lump] that [pulses with pain]
    - he has a [fluid filled swelling] on his jaw, [hot] and [very tender]
    - the [lump on my shoulder] has [tripled], gone red and [oozes foul gunk]
    - he has a [cluster of boils] merging on his back and is [shivery]
    - I am diabetic with a [walnut sized boil] on my inner thigh
    - his [thumb pad] is [bulging with pus] and [pounding]
    - my scan showed a [collection] under the skin that must be [cut and drained]
    - he has a [purple tender dome] on his calf that [feels like jelly]
    - I have a [huge rising] on my hip and [cannot sleep] for the pain
    - his steroid injection site is now a [fist sized] [hot swelling]
    - my [pilonidal sinus] has [blown up] again and is [excruciating]
    - he has a [gathering] by his back passage that is [swollen and throbbing]
    - I tried popping a [big infected lump] and it is now [twice as sore]
    - what began as an ingrown hair on my thigh is now a [hot squishy lump] like a plum, and the [throbbing] kept me up
    - he has a [swelling on his buttock] with a [yellow head], hot flannels haven't drawn it and he's eating dinner standing up
    - one [big pus boil] has come on my back since four days, it is [paining a lot] and turmeric paste did not help
    - he figured it was a spider bite but it's grown into a [tight angry knot] the size of a lime, [leaking gunk], no fever
    - the old cyst on my neck has [doubled since Sunday] and is [red and pulsing], I can't stand my collar touching it
    - his [fingertip is bulging] with [green pus] beside the nail, it's too sore to hold a pen and soaking has done nothing
    - under my arm grows a [ball with pus], very [hot and painful], I think a doctor must open it, otherwise I am not sick
    - I've got a [massive tender bump] in my bikini line that's [ready to burst], I can't get trousers on but feel okay in myself
    - he has a [big pus-filled lump] on his buttock that's [very painful]
    - I have a [growing abscess] under my arm, it's [red and throbbing]
  brief:
    - I have a [painful abscess]
    - he has a [huge painful boil]
    - '[boil] with [fever]'
    - my [abscess is getting bigger]
    - his [painful lump] is full of [pus]
    - '[big swollen abscess]'
    - his [boil is huge] and [throbbing]
    - got a [large painful pus-filled lump]
  clinical:
    - '[large abscess]'
    - '[pilonidal abscess]'
    - '[axillary abscess]'
    - '[abscess] with [cellulitis]'
    - '[infected cyst], [febrile]'
    - '[6 cm fluctuant mass] axilla, [surrounding erythema], for I&D'
    - IVDU, [forearm abscess], [indurated], low-grade temp
    - '[felon] R index, [tense pulp], [severe throbbing]'
    - '[cutaneous abscess]'
    - '[carbuncle]'
    - '[groin abscess]'
    - '[injection site abscess]'
    - '[large furuncle], fluctuant'
    - '[skin abscess], needs drainage'
    - '[subcutaneous collection] 5 cm on POCUS'
    - '[hidradenitis abscess], [severe tenderness]'
    - '[suppurating epidermoid cyst], enlarging'
    - '[pointing abscess] thigh, incision and drainage'
    - '[loculated abscess], reaccumulated after packing'
    - '[natal cleft swelling], [purulent]'
    - '[pulp space infection], thumb'
    - '[ischiorectal abscess], stable, surgical review'
    - '[gluteal abscess]'
    - '[large tender abscess] thigh, [purulent], needs drainage'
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
    - he has a [rubbery bump] under the skin of his forearm that slides about
    - I would like a [beauty mark] taken off my cheek
    - he has a [waxy stuck on growth] on his temple
    - my [callus] on the ball of my foot needs paring down
    - he has a [ganglion] on his wrist that does not hurt
    - I have [little flaps of skin] in my armpits that I want snipped
    - he wants his [warts frozen] off his knuckles
    - I have a [firm brown button] on my leg where a bite healed
    - he has a [fatty lump] between his shoulder blades, no bigger than last year
    - my [birthmark] has a hair growing from it and I am panicking
    - he would like a [full skin check] after years working outdoors
    - I have a [shiny nodule] on my nose that has grown very slowly
    - he has a [wen] on his scalp that the comb catches
    - my barber noticed a [dark speck] behind my ear
    - he has [molluscum] on his tummy and is not bothered
    - I have a [hard seed] in my sole with [black dots] in it
    - he has a [horny little growth] on the rim of his ear
    - my [keloid] on the chest is ugly but painless
    - he has a [rough sun spot] on his forehead
    - I found a [pea under my skin], it is not tender or red
    - his [mole has uneven edges] and he wants it photographed
    - I have [yellowish pads] on my eyelids and would like them removed
    - I've got a [skin tag] on my neck that catches on my lanyard, and I'd love to have it snipped off
    - he picked up a [verruca] at the swimming baths and three months of the paint-on stuff hasn't budged it
    - I went down an internet rabbit hole about melanoma and scared myself, but my [brown mole] looks identical in photos from ten years ago
    - one [soft swelling] is there on my forearm since five years, it moves under the finger and is painless, same size only
    - his barber pointed out a [smooth pea sized bump] on his scalp, it's been there forever and isn't red or tender
    - on my thumb grow [small hard thing] like cauliflower, no pain and no blood, only it is ugly when I shake hands
    - he calls the [squishy lump] on his wrist his alien tumour, it comes and goes and doesn't stop him playing guitar
    - I have a [waxy stuck-on spot] on my shoulder that was called harmless last year, it's unchanged but rubs under my backpack
    - he has a few [warts] on his hand and wants them frozen off
    - I noticed a [new mole] on my leg, it doesn't hurt or bleed
  brief:
    - I have a [wart]
    - he wants a [mole checked]
    - '[skin tag]'
    - got a [verruca]
    - he has [warts]
    - '[small painless lump]'
    - I have a new [mole]
    - he has a [little cyst]
  clinical:
    - '[mole check]'
    - '[plantar wart]'
    - '[lipoma]'
    - '[skin lesion]'
    - '[skin tags]'
    - '[sebaceous cyst] upper back, non-tender, not inflamed'
    - '[changing naevus] L calf, requests derm referral'
    - '[actinic keratosis] scalp, longstanding, for cryotherapy'
    - '[seborrheic keratosis]'
    - '[verruca vulgaris]'
    - '[dermatofibroma]'
    - '[ganglion cyst]'
    - '[acrochordon]'
    - '[benign nevus]'
    - '[callus]'
    - '[pilar cyst], scalp, quiescent'
    - ?[BCC] nose, slow growing, outpatient biopsy
    - '[keloid scar], requests steroid injection'
    - '[painless subcutaneous nodule], mobile, longstanding'
    - '[pigmented lesion], for dermoscopy'
    - '[epidermal inclusion cyst], elective excision'
    - '[xanthelasma], cosmetic'
    - '[periungual warts], liquid nitrogen'
    - '[warts], hand'
    - '[painless skin lump] forearm, mobile, unchanged in size'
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
    - his [cut is infected], with [thick yellow matter] and [swelling] all round
    - my [operation scar] has [split] and [smells rotten]
    - he has an [open sore] on his sole that is [tunnelling deeper]
    - I have neuropathy and found my [sock soaked] from a [crater] under my toe
    - his [staples] are sitting in [angry red skin] and [leaking muck]
    - my dog bite has [turned nasty], it is [hot] and [discharging]
    - the district nurse says his [pressure ulcer] is [infected] and needs a doctor today
    - my [road rash] is covered in [green slime] and [hurts more] daily
    - he has sugar diabetes and a [blister gone bad] with a [swollen red toe]
    - my [keyhole wound] at the belly button is [pouring cloudy fluid]
    - his [amputation stump] is [breaking down] and [oozing]
    - I glued my [gash] and now it is [throbbing] with [pus underneath]
    - he has [maggots] in his [leg sore] and it [reeks]
    - my [skin graft] has gone [mushy] and the [edges are inflamed]
    - his [tailbone sore] has [yellow slough] and a [bad odor], but he is alert
    - the [pin sites] on my frame are red, [painful] and [seeping pus]
    - his [shin wound] is [getting wider] and [soaks through bandages]
    - my [biopsy site] has [gone manky] and I feel [slightly feverish]
    - he can see [bone] at the bottom of his [diabetic foot sore]
    - my [hip surgery wound] is [newly draining] and [warm]
    - his [skin tear] has become [gooey], puffy and [very tender]
    - I have poor circulation and my [ankle ulcer] is suddenly [foul] and [red rimmed]
    - the gash I got on the allotment is now [hot and puffy] and [leaking yellow muck], it throbbed all night though I'm okay otherwise
    - he took his sock off and there's a [weeping hole] under his big toe that [stinks], he's diabetic and never felt it
    - I am sugar patient and one shoe bite has become [open wound] with [pus], surrounding skin is red since yesterday
    - my incision from last week's surgery is [draining cloudy fluid] and the [redness has spread] past the pen line, I'm alert and eating
    - his leg ulcer has turned [green and whiffy] and is soaking through the dressing, it's [much sorer] but he's bright in himself
    - the place where doctor sewed my arm is [swollen and warm], comes out [thick liquid], and today I have small fever
    - I've been dabbing peroxide on my shin cut for days but it's [angrier and gunkier], and now it [hurts to stand]
    - he scraped his heel a week ago and it's gone [proper manky], [oozing] with a [red ring] that's grown since this morning
    - he has an [infected wound] on his shin with [pus] and [growing redness]
    - my [operation scar is hot] and [oozing pus] and hurts more each day
  brief:
    - my [wound is infected]
    - he has an [infected cut]
    - '[pus] coming from [wound]'
    - I'm diabetic with a [foot ulcer]
    - his [stitches are oozing pus]
    - '[infected leg ulcer]'
    - his [wound is hot] and [smelly]
    - my [cut is swollen], leaking [pus]
  clinical:
    - '[wound infection]'
    - '[diabetic foot ulcer]'
    - '[wound dehiscence]'
    - '[infected pressure sore]'
    - post-op [SSI]
    - POD 7, [purulent drainage], [peri-incisional erythema], stable
    - T2DM, [infected toe ulcer], [malodorous], ?osteomyelitis
    - '[venous ulcer] with [increased exudate] and [surrounding cellulitis]'
    - '[infected laceration]'
    - '[diabetic foot infection]'
    - '[infected leg ulcer]'
    - '[purulent wound drainage]'
    - '[infected decubitus ulcer]'
    - '[infected burn]'
    - '[stump infection]'
    - '[DFU], [probes to bone], afebrile'
    - '[stage 4 sacral ulcer], [foul exudate]'
    - '[neuropathic plantar ulcer], [new erythema]'
    - '[suture line breakdown], [pus expressed]'
    - '[infected puncture wound], forefoot'
    - '[sloughy arterial ulcer], [periwound warmth]'
    - '[pin tract infection], obs normal'
    - '[nonhealing wound], [Pseudomonas], [increasing pain]'
    - '[infected foot wound]'
    - sutured lac now [red and swollen], [pus expressed]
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
    - he has [soggy white skin] between his toes that [itches]
    - I found [little bugs crawling] in my hair
    - the school sent him home with [eggs in his hair]
    - I have a [round scaly patch] with a clear middle on my thigh
    - he picked up [ringworm] from the wrestling mats
    - my [big toenail] is [discoloured] and [lifting] but not sore
    - he needs permethrin because his care home has [mites]
    - I have a [yeasty rash] under my breasts in hot weather
    - he has [foot fungus] from sweaty work boots
    - my [groin rash] has a [red flaky border] and Lamisil helps
    - he has a [scaly bald circle] on his scalp and feels fine
    - I woke with [bedbug bites] in a row after a hostel stay
    - he has [cooties] according to the class nurse and an [itchy scalp]
    - my [soles are powdery] and [peel] like a moccasin
    - he has [itchy pimples] on his wrists and waist, and so does his roommate
    - I have [blotchy light spots] on my shoulders that antifungal shampoo fades
    - he has [body lice] in his clothing seams
    - my [fingernail is chalky] and [brittle] after acrylics
    - I am infested and want to burn the house down over these [nits]
    - he has [crotch rot] from his football kit
    - my [skin folds] are [damp and musty] and need clotrimazole
    - I ran the fine comb through after a letter from school and found [nits], my [scalp's been itchy] behind the ears all week
    - he came back from camp with [itchy little tracks] between his fingers that bother him at night, otherwise he's right as rain
    - in this monsoon I got [round itchy patches] on the inner thighs, the powder from the medical shop is helping only slightly
    - I nearly died of shame when the barber spotted [head lice], I feel fine but the drugstore shampoo hasn't got them all
    - his [big toenail] has gone [thick and crumbly] over the past year, it doesn't hurt and he still plays tennis
    - I'm panicking that it's some flesh-eating bug, but it's just [flaky itchy toes] from the gym showers, with no swelling or fever
    - he picked up a [scaly circle] on his shoulder from the wrestling mats, it's about the size of a quarter and barely itches
    - this [night-time itch] on my wrists is driving me insane, my flatmate was treated for [mites] and I'm otherwise perfectly well
    - he has a patch of [ringworm] on his leg that's [a bit itchy]
    - I found [lice] in my hair and my [scalp itches]
  brief:
    - I have [athlete's foot]
    - he has [head lice]
    - '[ringworm] on arm'
    - I think I have [scabies]
    - he has [nits]
    - '[jock itch]'
    - I've got [lice]
    - he has a [fungal rash]
  clinical:
    - '[tinea pedis]'
    - '[ringworm]'
    - '[lice infestation]'
    - ?[scabies]
    - '[onychomycosis]'
    - '[annular scaly patch] forearm, [mild itch], well'
    - '[intertrigo] groin folds, no cellulitis, afebrile'
    - '[burrows] in finger webs, [nocturnal itch], household affected'
    - '[tinea corporis]'
    - '[tinea cruris]'
    - '[pityriasis versicolor]'
    - '[athlete''s foot]'
    - '[nail fungus]'
    - '[dermatophytosis]'
    - '[cutaneous candidiasis], inframammary'
    - '[tinea capitis], no kerion'
    - '[scabies exposure], requests ivermectin'
    - '[interdigital maceration], [pruritic], no cellulitis'
    - '[tinea unguium], clippings for mycology'
    - '[live lice] and [ova] on combing'
    - '[bedbug bites], uninfected'
    - '[mite infestation], contacts need treatment'
    - '[fungal rash]'
    - '[itchy peeling] toe webs, OTC antifungal not helping'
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
    - he has [blackheads] all over his nose
    - I keep getting [zits] along my jawline
    - he has [oily skin] and [clogged pores] and wants a face wash
    - I have a [fever blister] at the corner of my mouth
    - he has [razor bumps] under his beard
    - my [nose is peeling] after too long in the sun
    - he has a [whitehead] on his forehead right before prom
    - I have [bacne] from wearing a rucksack
    - his cuticle is [a bit red] after a manicure
    - my [toenail digs in] at the edge, no pus
    - he has a [small bald patch] that is smooth and painless
    - I got a [water blister] on my palm from raking
    - he has a [receding hairline] and asks about finasteride
    - my [rosacea] is playing up and I need more gel
    - he has [pitted marks] left from teenage [spots]
    - I am red as a lobster from the [tanning bed] but have no blisters
    - he has [tiny pustules] round the hairs on his thighs after waxing
    - I have a [ring of small bumps] around my mouth from face cream
    - he has one [school sore] on his arm and is otherwise well
    - my [skin breaks out] whenever I wear makeup
    - he has a [black toenail] from jogging that does not hurt
    - I have a [blind pimple] on my neck and want benzoyl peroxide
    - I've tried every face wash in the chemist and my forehead is still [covered in spots], could I get a proper cream
    - he has a [wart] on his knuckle that's been there since summer, it doesn't hurt but he'd like it frozen off
    - total emergency, prom is in three weeks and my nose is full of [blackheads], I could die of embarrassment
    - I am having [pimples] and [oily skin] since college days, multani mitti is not helping, please suggest a skin doctor
    - his [dandruff] shows on his dark work shirts and the supermarket shampoo isn't shifting it, his scalp isn't sore
    - I keep worrying my [skin tag] is cancer even though the doctor said it's harmless, it's unchanged and just snags on my collar
    - I get [small bumps] on the neck after shaving, they are not painful, only not beautiful for my job
    - he gets [zits] across his shoulders from his hockey pads, nothing hot or spreading, and wants them cleared up before beach season
    - he has a breakout of [zits] and [blackheads] on his forehead
    - I have [mild sunburn] on my back and it's starting to [peel]
  brief:
    - I have [acne]
    - he has [pimples]
    - '[blackheads] on nose'
    - got a [zit]
    - he has [oily skin]
    - '[spots] on my chin'
    - his [acne] is back
    - I have a [pimple]
  clinical:
    - '[acne]'
    - '[ingrown toenail]'
    - '[mild sunburn]'
    - '[cold sore]'
    - '[folliculitis]'
    - '[localised impetigo] on chin, afebrile, otherwise well'
    - '[small paronychia] L thumb, no spreading erythema'
    - '[friction blister] R heel, intact, not diabetic'
    - '[acne vulgaris]'
    - '[rosacea]'
    - '[comedones]'
    - '[alopecia areata]'
    - '[hangnail]'
    - '[pseudofolliculitis barbae]'
    - '[perioral dermatitis], mild'
    - '[onychocryptosis], hallux, uninfected'
    - '[facial papulopustules], requests tretinoin'
    - '[solar erythema], shoulders, no blistering'
    - '[androgenetic alopecia], asks about minoxidil'
    - '[tiny furuncle], nonfluctuant, afebrile'
    - '[ingrown hair], bikini line'
    - '[shoe rub blister], clean'
    - '[hair loss]'
    - '[small furuncle] on thigh, 5 mm, no cellulitis'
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
    - he has [baby acne] on his cheeks and takes his bottles well
    - his [bum is pink] after a night in a wet nappy
    - he has [milk spots] and is gurgling away
    - he has a [crusty scalp] that lifts with olive oil
    - his [chin is chapped] where the dummy sits
    - he has [heat bumps] on his back from the car seat and is cheerful
    - he has a [stork bite] at his nape that darkens when he cries
    - his [thigh creases are red] but he is crawling about happily
    - he has a [small strawberry mark] on his tummy
    - he has a [blue grey birthmark] over his bottom, there since birth
    - his [buttocks look irritated] since we switched wipes
    - he has [faint pink speckles] that blanch, his cold has gone and he is lively
    - he has [peeling skin] on his ankles and is gaining weight nicely
    - his [bib rubs] and leaves a [rough red patch]
    - he looks a fright with [pimply cheeks] but is giggling and nursing
    - he has a [yeasty diaper rash] and no fever
    - his [eyebrows are scaly] and he sleeps and eats normally
    - he has [pink marks] where the elastic of his sleepsuit sits
    - he has a [milk rash] under his chin from spit-up
    - his tush is [a bit raw] and zinc cream is helping
    - he has a [sucking callus] on his top lip and feeds happily
    - he has [fine sweat pimples] under his hat and is babbling as usual
    - he's got a [pink chapped chin] from all the teething dribble, but he's gurgling away and finishing every bottle
    - his bottom is [a bit red] where the diaper rubs, it looks better after zinc cream and he's crawling around as usual
    - he is having [prickly heat] on the neck and back due to summer, no fever, taking feeds nicely and playing
    - I panicked about meningitis over a few [faint pink spots] on his tummy, but each one fades when pressed, he's cool and giggling
    - he has [dry rough patches] behind his knees that come and go with bath time, he sleeps through and hardly scratches
    - on his cheeks are [tiny white points] since some weeks, he is not hot, he eats good and laughs to everybody
    - his [crusty scalp] looks dreadful and I'm scared I've done something wrong, though it doesn't bother him and he's thriving
    - he came up in [little bumps] under his woolly jumper and I feared an allergy, but it's already fading, no swelling, and he's full of beans
    - he has a [mild diaper rash] and is otherwise full of beans
    - he has a [flaky scalp] and [dry patches] but is content and eating well
  brief:
    - he has [nappy rash]
    - he has [cradle cap]
    - '[diaper rash]'
    - his [bottom is a bit red]
    - he has a [dribble rash]
    - '[baby acne]'
    - baby has a [drool rash]
    - his [nappy area is pink]
  clinical:
    - '[diaper dermatitis], mild'
    - '[scalp scaling], thriving'
    - '[nappy dermatitis]'
    - '[miliaria]'
    - '[drool rash]'
    - '[blanching rash] trunk, afebrile, playful, feeding well'
    - '[candidal nappy rash], [satellite spots], well hydrated'
    - '[dry patches] on cheeks, alert and smiling'
    - '[infantile acne]'
    - '[teething rash]'
    - '[salmon patch]'
    - infant [heat rash]
    - '[infantile seborrhoeic dermatitis], content baby'
    - '[naevus simplex], parental reassurance'
    - '[small infantile hemangioma], trunk, nonulcerated'
    - '[neck fold intertrigo], infant thriving'
    - '[congenital dermal melanocytosis], sacral'
    - '[perioral irritant erythema] from pacifier'
    - '[resolving viral exanthem], afebrile, interactive'
    - '[mild perianal redness], normal wet nappies'
    - '[mild nappy rash]'
    - '[diaper area redness], skin intact, normal feeds, no fever'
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
    - he has a [belt of sores] on one side of his ribs and [electric shock pains]
    - I have [watery blisters] on one temple and the [skin burns] fiercely
    - his [eczema is oozing] with [golden scabs] all over both arms
    - my [shingles] has reached my ear and it [aches badly]
    - he has rheumatoid injections and a new [strip of blisters] on his chest
    - my cold sore has [spread across my eczema] in [dozens of sores]
    - he has [chickenpox like spots] down one arm with [searing nerve pain]
    - my [dermatitis is infected], [hot], [wet] and sticking to my clothes
    - his [zoster] is [spreading beyond] the first patch despite acyclovir
    - I have [one sided blisters] on my buttock that feel like [hot needles]
    - he scratched his eczema raw and it is [full of pustules] and [smells]
    - my [pemphigoid] has flared with [grape sized blisters] on both arms
    - he [cannot bear the sheet] touching the [blistered patch] on his flank
    - I have [shingles on my cheek] and my sight is fine so far
    - his [psoriasis has erupted] over his whole trunk and is [splitting and bleeding]
    - my [herpes rash] wraps round half my waist and gabapentin does not touch the [pain]
    - he has [staph in his eczema] and a [slight fever] despite the cream
    - I have [sun poisoning], with [blistered shoulders and legs] and [nausea]
    - he is diabetic and his [shingles scabs] are [swollen and festering]
    - my [eczema turned painful] overnight with [little round holes] in the skin
    - he has [fiery bubbles] in a line along his neck and [cannot sleep]
    - I have [impetigo] that has [spread everywhere] my eczema is
    - my ribs tingled for two days and now a [stripe of blisters] has come up on the left, even my shirt [burns] against it
    - his [eczema has turned weepy] with [golden crusts] and it's spreading up his arm since yesterday, he's a bit warm but alert
    - on one side of my waist [water-filled boils] have come in a line, with [current-like pain] that did not let me sleep
    - he thought it was poison ivy, but the [clustered blisters] wrap halfway around his back and [sting like hornets]
    - the usual patches on my hands are suddenly [hot and oozing] with [little pus spots], and the steroid cream is making them worse
    - he has a crop of [sore blisters] on one temple and into his hair since this morning, his [scalp is on fire] but he sees normally
    - only on right side of chest I have [red bubbles] like half belt, they came yesterday and the [skin burns] strongly
    - I scratched my dermatitis raw last week and now it's [swollen and smelly], [sticking to my sleeves] and much sorer than normal
    - he has [very painful shingles] on one side of his face
    - I have a [strip of blisters] on my ribs with [intense nerve pain]
  brief:
    - I have [painful shingles]
    - he has [infected eczema]
    - '[shingles] on the face'
    - my [eczema is oozing pus]
    - he has [shingles], [spreading blisters]
    - '[painful band of blisters]'
    - I have [shingles] on my forehead
    - his [eczema is weeping], has [fever]
  clinical:
    - '[facial shingles]'
    - '[zoster], [severe pain]'
    - ?[eczema herpeticum]
    - '[infected eczema], widespread'
    - '[bullous eruption]'
    - '[dermatomal vesicles] T6, [uncontrolled pain], on methotrexate'
    - '[V1 zoster], vision normal, needs antivirals today'
    - '[extensive weeping eczema], [crusting], low-grade fever'
    - '[herpes zoster], painful'
    - '[impetiginized eczema]'
    - '[trigeminal zoster]'
    - '[bullous pemphigoid] flare'
    - '[superinfected atopic dermatitis]'
    - '[multidermatomal shingles]'
    - '[painful vesicular rash]'
    - '[severe psoriasis flare]'
    - '[thoracic zoster], [allodynia], analgesia inadequate'
    - '[Kaposi varicelliform eruption], obs stable'
    - '[VZV reactivation] on prednisone'
    - '[monomorphic erosions] over eczema, [malaise]'
    - '[zoster oticus], [otalgia]'
    - '[extensive blistering sunburn], [nausea]'
    - '[shingles] with [bacterial superinfection]'
    - '[unilateral grouped vesicles], [severe neuralgia]'
    - '[shingles], [intractable pain]'
    - '[painful vesicular rash] L forehead, unilateral, alert'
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
    - his [infected leg] has [black patches] and he is [talking nonsense]
    - my [flesh is rotting] around the wound and I have [violent shivers]
    - he has [bubbles under the skin] like rice crispies and a [soaring temperature]
    - my [arm is swelling] by the minute and [morphine does nothing] for the pain
    - his [bedsore is putrid] and he is [hard to rouse]
    - I have a [bruise like stain] [galloping up] my thigh and I am [vomiting] and feverish
    - he injected drugs and his [limb is wooden], [violet] and he is [screaming]
    - my red hot calf has gone [numb and grey] and I feel [deathly ill]
    - his [toes are gangrenous], [wet] and he is [delirious]
    - my surgical wound leaks [dishwater fluid] and my [heart is racing] and I am [faint]
    - he had a boil and now is [mottled], [panting] and [ice cold]
    - I shucked oysters and my [hand is blackening] with [purple blisters]
    - his doctor says the [skin infection] has become [sepsis]
    - the [infection is eating] through my belly wall and I am [drenched in sweat]
    - he [collapsed] with a [hot swollen leg] and his [blood pressure is low]
    - my [crotch smells of death], the [skin is dark] and I am [feverish]
    - he scratched himself gardening and now [shrieks at a touch], with [fever] and [spreading duskiness]
    - I hate to fuss, but my [shin is going black] fast and I [cannot stop shaking]
    - his [wound is frothing gas] and the [skin looks bronze]
    - my [cellulitis] spread a foot in an hour and I am [too dizzy] to stand
    - he has [dead tissue] spreading from an ulcer and has [stopped making sense]
    - after liposuction my [skin is slate blue], [agonizing], and I have a [high fever]
    - I scratched my shin gardening yesterday and now there are [dark blood blisters], the [redness is galloping] past my pen line and I'm vomiting
    - he says it's only a rash, but the skin on his thigh [crackles like bubble wrap] and has gone [slate grey] since lunch
    - he is sugar patient and his [foot is becoming black] since morning with [rotten smell], high fever is there and he is [drowsy]
    - I cut my hand shucking oysters and overnight the [whole arm ballooned], it's [mottled violet] and the [pain is insane]
    - bit awkward to mention, but a sore spot in my groin has turned [black and foul] within hours and I'm [shivering and woozy]
    - he's [howling] if I so much as brush his calf, the [bruise-coloured patch] has doubled in an hour and he's [burning hot]
    - small wound on my belly now [eats the skin] very fast, it is [dark with bubbles] and I am [too weak for standing]
    - his cellulitis has stopped hurting, which seemed good, but the middle is [numb and dusky], the [skin is sliding off] and he's [rambling]
    - he has a [fast-spreading purple patch] with [extreme pain] and a [high fever]
    - my infected arm is [turning black] and I'm [shivering] and [faint]
  brief:
    - my [wound is turning black] fast
    - he has a [skin infection], now [confused]
    - '[flesh eating infection]'
    - my [infected leg] is [going purple]
    - his [skin is going black], [agony]
    - '[infected wound], [unbearable pain], spreading fast'
    - he has [cellulitis] and [won't wake]
    - I have [sepsis] from a cut
  clinical:
    - ?[necrotising fasciitis]
    - '[nec fasc]'
    - '[Fournier gangrene]'
    - '[gas gangrene]'
    - '[cellulitis], [septic shock]'
    - '[rapidly spreading erythema], [crepitus], [pain out of proportion]'
    - '[haemorrhagic bullae] R leg, [febrile], [hypotensive]'
    - diabetic, [wet gangrene] foot, [rigors], [AMS]
    - '[necrotizing soft tissue infection]'
    - '[NSTI]'
    - '[clostridial myonecrosis]'
    - '[wound sepsis]'
    - '[flesh-eating infection]'
    - '[septic gangrenous foot]'
    - '[necrotising myositis]'
    - '[subcutaneous gas] on CT, [toxic appearing]'
    - '[violaceous skin], [woody induration], LRINEC 9'
    - '[Vibrio] wound, [bullae], [shock]'
    - '[necrotic sacral ulcer], [septic], [obtunded]'
    - '[dishwater drainage], [skin necrosis], tachycardic'
    - '[cellulitis], [hypotension], lactate 5'
    - '[fulminant fasciitis], for immediate debridement'
    - '[dusky anaesthetic skin], [rapid progression], pyrexial'
    - '[necrotizing infection] thigh'
    - '[dusky necrotic skin], [severe pain], [toxic appearing], tachycardic'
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
    - he took Bactrim and his [skin is coming away] like wet tissue paper
    - my new medicine has left my [mouth ulcerated], [eyes glued shut] and [body blistering]
    - his [lips are black crusted] and a [purple rash] is spreading since the penicillin
    - I have [bullseye spots] all over, a [fever] and [sores in my throat]
    - his [back is raw] where the [skin stuck to sheets] and tore off
    - since starting gout pills I am [burning from inside] and my [face is peeling]
    - he is [drooling] from [mouth sores] and his [chest is blistering] after phenytoin
    - my [palms and soles] are [shedding whole] and I have a [high temperature]
    - he has [floppy blisters] merging across his trunk after a new prescription
    - I have a [drug rash] head to toe with [yellow eyes] and [fever]
    - his [skin wrinkles and rips] wherever we lift him
    - it is only a side effect, but my [eyelids], [tongue] and [privates are skinned]
    - he is on immunotherapy and has [widespread open raw areas] and [chills]
    - I took ibuprofen and now [look like a burn] victim, with [bleeding gums]
    - he has [hundreds of pustules] on [scarlet skin] and is [feverish and faint] after antibiotics
    - my [top layer of skin] is [falling off] and it is [agony]
    - his dermatologist suspects [toxic epidermal necrolysis] and wants a burns unit
    - my HIV tablets brought on [bloodshot eyes], [peeling lips] and a [tender rash]
    - he had flu symptoms on a new drug, then [erupted in blisters] [inside and out]
    - I [cannot drink] because my [mouth lining is stripping] and my [rash is bubbling]
    - his [whole body is weeping] and [flayed] since the seizure medication
    - my Lamictal dose went up and the [rash is blistering] up my nose and throat
    - two weeks into lamotrigine my [lips are raw] and bleeding, my eyes are glued shut and the [skin slides off] where I touch it
    - he began gout pills recently and now looks scalded, with [huge blisters] over his chest and back, a fever and a [mouth full of sores]
    - it may only be a little reaction to the new sulfa tablets, but my [skin came away] with the towel and I [can't swallow] for ulcers
    - after starting the fits medicine he has got [water bubbles all over], [skin is coming off] like boiled potato and eyes are fully red
    - he isn't one to complain, but since the antibiotic his [purple rash] has spread everywhere, it's [lifting like wet paper] and his lips are crusted black
    - I take new medicine ten days and now [all my skin burns] and [opens], also inside mouth and private place, with high fever
    - please help, he's on new pills and there are [strips of skin] left on his bedsheet, he's screaming and drooling from his [blistered tongue]
    - I was going to wait till Monday, but the bullseye spots from my new painkiller have joined into [big weeping blisters] and my [eyelids are peeling]
    - he has a [fever] and [skin coming away] with [mouth sores] after new medicine
    - my [whole body is blistering] and my [eyes and mouth] are [raw]
  brief:
    - my [skin is peeling off in sheets]
    - he is [blistering all over]
    - new medicine, [skin falling off]
    - I took antibiotics, [whole body blistering]
    - his [skin and mouth are blistering]
    - '[drug rash], [blistered eyes and mouth]'
    - his [skin is coming off] after tablets
    - I'm [covered in blisters] from new pills
  clinical:
    - ?[SJS]
    - '[toxic epidermal necrolysis]'
    - '[erythroderma], [unstable]'
    - '[DRESS syndrome]'
    - '[skin sloughing], [fever]'
    - new sulfa drug, [widespread bullae], [mucosal erosions]
    - '[Nikolsky positive], [epidermal detachment] 20% BSA, febrile'
    - '[targetoid rash], [oral ulceration], [conjunctivitis] on carbamazepine'
    - '[SJS/TEN overlap]'
    - '[Lyell syndrome]'
    - '[severe cutaneous adverse reaction]'
    - '[exfoliative dermatitis], febrile'
    - '[generalized bullous drug eruption]'
    - '[erythema multiforme major]'
    - '[drug hypersensitivity syndrome]'
    - '[AGEP], [high fever], [hypotensive]'
    - '[haemorrhagic mucositis], [dusky macules], on phenytoin'
    - '[denuded skin] 30%, SCORTEN 3'
    - '[drug rash], [eosinophilia], [hepatitis], facial oedema'
    - '[flaccid bullae], [skin pain] after TMP-SMX'
    - '[sheet-like desquamation], burn unit transfer'
    - '[ocular and genital erosions], new allopurinol'
    - '[scalded skin appearance], toxic, post antibiotic'
    - '[Stevens-Johnson syndrome]'
    - '[desquamating drug rash] with [mucosal involvement] and [fever]'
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
    - he gets [itchy red bumps] on his fingers after cold walks
    - I have a [lacy brown pattern] on my thigh from a hot water bottle
    - he has [age spots] on his temples and asks about laser
    - my [freckles] have multiplied over the summer
    - he has [lost pigment] around his mouth and it is painless
    - I have [dark circles] under my eyes and look like a corpse
    - he has [broken capillaries] on his nose
    - my [old scar] is [shiny and pale] and I would like it faded
    - he has [sweaty armpits] that soak his shirts, as they always have
    - I have [white flecks] on my fingernails
    - he has [velvety darker skin] on the back of his neck
    - my [toes get puffy] and [tingly] every winter, then settle indoors
    - he has [silvery lines] on his back from a growth spurt
    - I hate the [cellulite] on my thighs and want advice
    - he has a [coffee coloured mark] he has had all his life
    - my [skin is orange] on the palms from drinking carrot juice
    - he has [brown marks] left behind where his spots healed
    - I want a [tattoo removed] and need a referral
    - he has [nicotine stains] on his fingers that will not scrub off
    - my [wrinkles] and [crepey skin] are getting me down
    - he has a [port wine stain] and asks about camouflage cream
    - I have [small white confetti spots] on my shins from years of sun
    - every winter I get [itchy red bumps] on my toes after the cold bus stop, no broken skin and it clears by spring
    - he has a few [flat brown spots] on the backs of his hands from years of gardening, all unchanged and painless
    - I thought my toes were going to drop off, but it's just [small pink patches] that [tingle] by the fire, warm and wiggling fine
    - I am having [pigmentation] on the forehead since two years, no itching or pain, want some cream before a family function
    - he's got a couple of [skin tags] where his collar rubs and would like to have those snipped off sometime
    - after I lost weight I have [silver lines] on the belly and legs, it not hurts, only I don't like the look
    - I panicked over a [tiny cherry-red dot] on my tummy, then spotted it looking identical in holiday photos from five years ago
    - his knuckles come up [blotchy and itchy] after frosty dog walks, no blisters or numbness, and it fades with decent gloves
    - he has a [pale patch] of skin on his neck and feels well
    - I get [itchy red toes] every winter, I think they're [chilblains]
  brief:
    - I have [chilblains]
    - he has [age spots]
    - '[stretch marks]'
    - I have [freckles]
    - he has an [old scar]
    - '[sun spots]'
    - he gets [itchy chilblains]
    - my [birthmark] bothers me
  clinical:
    - '[chilblains]'
    - '[vitiligo]'
    - '[melasma]'
    - '[hyperhidrosis]'
    - '[skin discoloration], chronic'
    - '[pernio] both feet, skin intact, warm and well perfused'
    - '[hyperpigmented patches] on face, asymptomatic, cosmetic concern'
    - '[spider veins] both legs, no swelling or ulceration'
    - '[perniosis]'
    - '[solar lentigines]'
    - '[striae]'
    - '[telangiectasia]'
    - '[cherry angiomas]'
    - '[excessive sweating], chronic'
    - '[post-inflammatory hyperpigmentation], cheeks'
    - '[erythema ab igne], heating pad'
    - '[acanthosis nigricans], asymptomatic'
    - '[haemosiderin staining], ankles, longstanding'
    - '[cafe-au-lait macule], unchanged'
    - '[guttate hypomelanosis], reassurance'
    - '[chloasma], requests fading cream'
    - '[leukonychia], incidental'
    - '[brittle nails]'
    - '[hypopigmented macules] on forearms, longstanding, otherwise well'
  extras: [dry skin, mild itching, rough patches, self-consciousness, flaking]

- name: corns, calluses and cracked heels
  level: ROUTINE
  system: skin
  ages: [18, 90]
  onset: weeks
  pain: [0, 3]
  lay:
    - I have a [corn] on my little toe
    - my [heels are cracked] and dry
    - there is [hard skin] on the ball of my foot
    - I want a [callus] shaved down
    - my [rough heels] snag on my socks
    - I get a [soft corn] between two toes
    - my soles have [thick yellow skin]
    - my [corn] pinches in narrow shoes
    - I have [calluses] on my palms from rowing
    - no pus, no redness and I'm not diabetic, just a [hard plug] of skin where my work shoe presses
    - this [corn] is murdering me in dress shoes, though in trainers I can walk all day and forget it
    - my [heels] look like a dried riverbed after a summer in sandals and the cream is barely touching the [cracks]
    - I keep filing the [dead skin] under my foot with a pumice and it grows back within a month
    - I am having [cracks in heels] every winter, applying coconut oil daily and walking is no problem
    - nothing is bleeding or swollen, I just have a [thickened patch] on my sole that feels like a tiny pebble
    - I stand at a till all day and have built up a [leathery ridge] along the side of my big toe
    - I've tried the medicated pads from the chemist but the [little corn] on top of my toe keeps returning
    - I could sand a table with my [scaly heels] and I'd like them sorted before the beach holiday
    - I have [hard dry skin] on both heels
    - my new boots have given me a [corn] on one toe and it's a [bit tender] by the end of the day
  brief:
    - I have a [corn]
    - he has [cracked heels]
    - '[calluses] on feet'
    - my [heels are dry]
    - he has a [callus]
    - '[hard skin] on feet'
    - he has [corns] on his toes
    - my [heels are rough]
  clinical: ['[plantar callus]', '[heloma durum] 5th toe', '[heel fissures], superficial, no infection', '[hyperkeratosis] of soles, not diabetic', '[corn] on toe, skin intact', '[foot callus], for podiatry']

- name: friction blister or chafing
  level: ROUTINE
  system: skin
  ages: [16, 75]
  onset: days
  pain: [1, 3]
  lay:
    - I have a [heel blister] from new shoes
    - my [thighs chafe] when I walk
    - my sandals [rubbed my toe] sore
    - I got a [small blister] from raking leaves
    - my running top gives me [chafed nipples]
    - my [shoe blister] popped and looks clean
    - my bra strap has [rubbed a patch]
    - I'm a bit [saddle sore] from cycling
    - should I pop a [blister] on my toe
    - no pus, no spreading redness and no fever, only a [clear blister] where my hiking boot rubbed on Sunday
    - those wedding shoes butchered my feet, I have a pea sized [blister] on each heel and I'm living in flip flops
    - my [inner thighs] are on fire from [chafing] after walking round the theme park in wet shorts, vaseline helps
    - I am having [shoe bite] from new chappals, it is small and dry and I am going to office as usual
    - I dug over the allotment without gloves and now there's a [little bubble] of fluid at the base of my thumb
    - it isn't a burn and it isn't infected, my rucksack just [rubbed my shoulder] pink on a long trek
    - every time I run more than ten k I get a [hot spot] and then a [blister] on the same toe
    - my wetsuit left a [rub mark] on my neck that [stings] in the shower, which balm is best
    - I'm dying of embarrassment asking, but my waistband [chafes] in hot weather and talc doesn't stop it
    - my trainers gave me a [blister] on my foot
    - I walked all round town in stiff boots and have a [small blister] on my heel, it's clean and I've put a plaster on
  brief:
    - I have a [blister]
    - he has a [heel blister]
    - '[chafing] from running'
    - my [thighs chafe]
    - his [shoes rubbed] his heel
    - '[blister] from new shoes'
    - he has [chafed skin]
    - got a [toe blister]
  clinical: ['[friction blister] heel', '[chafing] inner thighs', '[jogger nipple], skin intact', 'deroofed [shoe blister], clean base', '[foot blister] from footwear, no infection', 'minor [skin chafing] after exercise']

- name: sweaty or smelly feet and armpits
  level: ROUTINE
  system: skin
  ages: [16, 60]
  onset: weeks
  lay:
    - my [feet smell] however often I wash
    - I have always had [sweaty palms]
    - deodorant doesn't stop my [body odour]
    - my [armpits sweat] through my work shirts
    - my [socks get damp] by lunchtime
    - I need something for [foot odor]
    - I want a stronger antiperspirant for [sweaty pits]
    - my [trainers stink] after one wear
    - my [damp hands] make handshakes awkward
    - no fever, no weight loss and nothing at night, I've just had [sweaty armpits] ever since my school days
    - my [smelly feet] could kill a horse and my flatmates make me leave my shoes out on the balcony
    - I could die of shame over the [sweat patches] under my arms in meetings, it's been like this for years
    - since childhood my [palms are sweating] while writing exams and the paper becomes wet, otherwise health is good
    - I shower twice a day and still notice a [whiff] from my underarms by the middle of the afternoon
    - no chest pain and I feel perfectly well, I only want to ask about botox for my lifelong [underarm sweating]
    - I've tried charcoal insoles and bicarb but the [cheesy smell] from my work boots always comes back
    - my game controller gets slippery because of my [moist hands], my dad has always been just the same
    - my [soles sweat] so much in summer that I slide about in sandals and leave prints on the tiles
    - I have [sweaty feet] that [smell] bad
    - I've had [sweaty underarms] for years and ordinary roll on doesn't last the day, I'm otherwise fit and well
  brief:
    - my [feet smell]
    - he has [sweaty feet]
    - '[body odour]'
    - I have [sweaty armpits]
    - his [armpits smell]
    - '[smelly feet]'
    - my [palms get sweaty]
    - he has [stinky feet]
  clinical: ['[primary hyperhidrosis]', '[bromhidrosis]', 'lifelong [palmar sweating], well', '[pitted keratolysis], [foot odour]', '[axillary hyperhidrosis], longstanding', '[body odour], no systemic symptoms']

- name: brittle, ridged or thickened nails
  level: ROUTINE
  system: skin
  ages: [16, 90]
  onset: weeks
  lay:
    - my [nails keep splitting] at the tips
    - I have [ridges] along my fingernails
    - there are [white flecks] on my nails
    - my [toenails are too thick] to cut
    - my [nails peel] since I had acrylics
    - I keep getting [hangnails] in winter
    - my [fingernails are soft] and bendy
    - my [cuticles are ragged] and dry
    - one [toenail grew back bumpy] last year
    - no pain, no swelling and no dark streaks, my [nails just flake] in layers whenever they get any length
    - my [nails] are a total disaster zone after months of gel polish, they [tear] like paper when I open a can
    - I need a chainsaw for my [horny old toenails] and I can't bend far enough to trim them myself
    - I wash dishes for a living and my [nails chip] and [crack] no matter what hardener I paint on
    - my [nails are breaking] very easily since some months, should I take biotin or calcium tablet for this
    - nothing is infected or sore, there's just a [groove] across my thumbnail that is slowly growing out
    - the [toenail came off] painlessly weeks after my marathon and a new one is already showing underneath
    - my manicurist pointed out some [tiny dents] in a couple of my nails and said to mention them sometime
    - I snag every pair of tights on a [split thumbnail] that always reopens along the very same line
    - my [nails are brittle] and break easily
    - for a few months my [fingernails] have been [weak and ridged], they don't hurt but I hate how they look
  brief:
    - I have [brittle nails]
    - he has [thick toenails]
    - '[ridged nails]'
    - my [nails keep breaking]
    - his [nails are splitting]
    - '[yellow toenail]'
    - he has [weak nails]
    - I [broke a nail]
  clinical: ['[onychoschizia]', '[leukonychia], punctate', '[onychogryphosis], needs nail care', '[nail dystrophy], painless', '[nails splitting] at the tips', '[nail ridging], otherwise well']

- name: mildly ingrowing toenail
  level: ROUTINE
  system: skin
  ages: [16, 80]
  onset: days
  pain: [1, 4]
  lay:
    - I think I have an [ingrown toenail]
    - my [toenail digs in] at one corner
    - I cut my [toenail too short] and it's [tender]
    - the [nail edge] pokes my big toe
    - my [toenail curves] into the skin
    - my [ingrowing nail] is back, no pus
    - football boots press on my [sore toenail]
    - a [spike of nail] is pricking my toe
    - I want my [ingrown nail] trimmed properly
    - no pus, no fever and no red streaks, the [corner of my toenail] just [pinches] in closed shoes
    - my [toenail] is stabbing me to death in ski boots, but barefoot I honestly can't feel a thing
    - I've been soaking my foot in salt water and tucking cotton under the [ingrown edge], it's a little better
    - after a pedicure the [side of my nail] started growing into the skin and it's [slightly pink] just there
    - my [toe nail is going inside] the skin, there is small pain on pressing, I am walking normally
    - I'm not diabetic and nothing is oozing, but this [curled nail] niggles every time it grows out
    - this wretched [ingrowing toenail] is the bane of my life and I'd like the edge taken off for good
    - I picked at my toenail while watching telly and left a [sharp corner] that [nips] when I jog
    - both my big [toenails roll inwards] like my mother's did and get a bit [tender] between chiropody visits
    - my big [toenail is growing in] a little
    - the [edge of my toenail] presses into the skin and is [mildly sore] in shoes, there's no discharge
  brief:
    - I have an [ingrown toenail]
    - he has an [ingrowing toenail]
    - '[ingrown toenail]'
    - my [toenail digs in]
    - his [toenail is a bit sore]
    - '[slightly ingrown nail]'
    - my [toenail is growing inwards]
    - his [toenail pinches] in shoes
  clinical: ['[onychocryptosis], stage 1', '[IGTN], no infection', '[involuted toenail]', '[pincer nail], mild discomfort', '[ingrown toenail], no pus', '[ingrowing toenail] L hallux, afebrile']

- name: thinning or shedding hair
  level: ROUTINE
  system: skin
  ages: [18, 80]
  onset: weeks
  lay:
    - my [hair is thinning] on top
    - my [hairline is receding] at the temples
    - I find [lots of hair] in my brush
    - I have a small smooth [bald patch]
    - my [parting looks wider] than last year
    - I am [going grey] very early
    - would minoxidil help my [balding crown]
    - my [hair snaps off] since bleaching it
    - my [eyebrows are sparse] from old plucking
    - no rash, no tiredness and no weight change, I'm just [losing hair] slowly the same way my family all did
    - I nearly had a heart attack seeing my [thin crown] in a photo, is there anything that grows it back
    - the shower drain looks like a crime scene with all the [hair I shed], though I feel completely well
    - I am having too much [hair fall] since shifting to the new city, maybe it is the hard water
    - my barber spotted a coin sized [bare spot] behind my ear, it doesn't itch and I'd never noticed it
    - my scalp isn't sore or scarred, but years of tight braids have left my [edges thin] at the front
    - my [ponytail is half] as thick as it was and the expensive caffeine shampoo has done nothing at all
    - a few months after a stressful house move my [hair started shedding], I can see short new bits coming
    - there's a [gap in my beard] where nothing grows any more and the skin looks perfectly normal
    - I have been [losing my hair] gradually
    - my [hair] has been [getting thinner] for about a year and I would like to talk about treatments
  brief:
    - I'm [losing my hair]
    - he is [going bald]
    - my [hair is thinning]
    - he has a [bald patch]
    - '[receding hairline]'
    - his [hair is falling out]
    - I'm [shedding hair]
  clinical: ['[androgenetic alopecia]', '[telogen effluvium]', '[alopecia areata], single patch', '[traction alopecia], non-scarring', 'gradual [hair loss], well', '[hair thinning] x 1 yr']

- name: dandruff and flaky scalp
  level: ROUTINE
  system: skin
  ages: [16, 80]
  onset: weeks
  lay:
    - I have [dandruff] that won't shift
    - my [scalp is flaky] and a bit [itchy]
    - I get [white flakes] on my collar
    - my [hair gets greasy] within a day
    - my [scalp feels dry] in winter
    - my [eyebrows flake] now and then
    - I need a shampoo for [scurf]
    - I have [beard dandruff] on my shirts
    - my [head itches] under my bike helmet
    - no sores, no bald bits and no lice, just [fine flakes] that fall whenever I scratch my head
    - it's a blizzard every time I brush my hair and the [dandruff] has killed off my black wardrobe
    - my [itchy scalp] is driving me insane, the tar shampoo works for a week and then the [flakes] return
    - I am having [dandruff problem] since college time, tried lemon and curd but it is coming again
    - my hairdresser mentioned some [greasy scales] along my hairline and suggested I ask for a medicated wash
    - nothing is weeping or swollen, I just get [powdery skin] behind my ears and through my hair
    - since I started using dry shampoo every day there's a [waxy build up] on my scalp that comes off under my nails
    - whenever the central heating goes on my [scalp tightens] and [sheds] little white specks on the pillow
    - I'm mortified because a colleague brushed [flakes] off my jacket, what's the strongest thing I can buy
    - my [dandruff] is worse than usual
    - I've had a [dry flaky scalp] for a couple of months and the supermarket shampoo isn't clearing it
  brief:
    - I have [dandruff]
    - he has a [flaky scalp]
    - bit of [dandruff]
    - my [scalp itches]
    - he has a [dry scalp]
    - '[itchy scalp]'
    - his [dandruff] is back
    - I get [flakes in my hair]
  clinical: ['[pityriasis capitis]', 'mild [seborrhoeic dermatitis] scalp', '[scalp scaling], no alopecia', '[seborrhoea], OTC shampoo tried', '[flaking scalp], cosmetic', '[flaky scalp], mild [itch]']

- name: razor bumps and unwanted hair
  level: ROUTINE
  system: skin
  ages: [16, 65]
  onset: weeks
  pain: [0, 2]
  lay:
    - I get [razor bumps] on my neck
    - I have an [ingrown hair] on my leg
    - waxing leaves me with [tiny bumps]
    - I have a few [coarse chin hairs]
    - my [shaving rash] keeps coming back
    - I want rid of [unwanted facial hair]
    - my armpits get [razor burn] easily
    - there's a [hair trapped] under my skin
    - my [bikini line is bumpy] after shaving
    - no pus, no fever and nothing spreading, only some [little bumps] where the hairs curl back in after I shave
    - my legs look like a plucked chicken with all these [ingrown hairs] and scrubbing hasn't made any difference
    - a cheap disposable razor massacred my shins and they're [speckled] and [prickly], moisturiser calms it for a while
    - after threading I am getting [small small bumps] on upper lip, they go in two days by themselves
    - my job needs me clean shaven and the daily blade leaves [pimply spots] all along my jaw
    - it isn't hot or painful, I can just see a [coiled hair] under the surface that tweezers won't reach
    - I've been at war with the [dark hairs] on my top lip for years and wonder whether laser works
    - since I switched to an epilator I get [dark dots] and [trapped stubble] on my thighs
    - the back of my neck goes [bumpy] and [itchy] for a few days after every close cut with the clippers
    - I keep getting [ingrown hairs] from shaving
    - whenever I shave I get a patch of [small itchy bumps] that settles in a few days, how can I prevent it
  brief:
    - I have [razor bumps]
    - he has an [ingrown hair]
    - '[razor burn]'
    - got a [shaving rash]
    - he wants [hair removal]
    - '[unwanted facial hair]'
    - I get [ingrown hairs]
    - he gets [bumps after shaving]
  clinical: ['[pseudofolliculitis barbae]', 'mild [hirsutism], longstanding', '[razor burn] axillae', '[post-wax folliculitis], mild', '[ingrown hair], no abscess', '[shaving rash], localised']

- name: chapped lips and cracked mouth corners
  level: ROUTINE
  system: skin
  ages: [16, 90]
  onset: days
  pain: [0, 2]
  lay:
    - my [lips are chapped] from the wind
    - I have [cracks] at my mouth corners
    - my [lips keep peeling] despite balm
    - my [dry lip splits] when I smile
    - my [lips feel rough] and tight
    - my [nostrils are chapped] from tissues
    - matte lipstick leaves my [lips flaky]
    - I have a [cold sore] on my lip again
    - salty crisps sting my [cracked lips]
    - no swelling, no blisters and no trouble breathing, my [lips] are just [dry and peeling] after a week of skiing
    - my [chapped lips] are killing me on the bike to work and I've lost my third lip balm this month
    - my [lips are like sandpaper] in this air conditioning and I can't stop picking the loose bits
    - in winter the [corners of mouth] are [cracking] and it pains little when I open for big bite
    - since getting new dentures I've had a [small split] at each side of my mouth that vaseline half fixes
    - I'm not feverish and there's nothing inside my mouth, only a [little crack] in the middle of my bottom lip
    - I play the trumpet and my [dry lips] get [flaky] after outdoor gigs, which ointment would be best
    - it's a catastrophe, my usual tiny [cold sore] has popped up on my lip three days before the photos
    - I work on a market stall in all weathers and have a [windburnt mouth] from November to March
    - my [lips are dry] and [cracked]
    - the cold weather has left my [lips chapped] and a [bit sore] at the corners, balm only helps for an hour
  brief:
    - I have [chapped lips]
    - he has [dry lips]
    - '[cracked lips]'
    - my [lips are peeling]
    - his [mouth corners are cracked]
    - '[sore dry lips]'
    - his [lips are chapped]
    - I need [lip balm]
  clinical: ['[angular cheilitis]', '[cheilitis simplex]', '[lip fissure], superficial', 'recurrent [herpes labialis], single lesion', '[chapped lips]', '[dry cracked lips], no swelling']
