- name: hay fever
  level: ROUTINE
  system: allergy
  ages: [5, 70]
  onset: weeks
  lay:
    - my [hay fever] is back with [sneezing] and [itchy eyes]
    - he [sneezes] nonstop whenever the grass is cut
    - the pollen is murdering me, my [nose runs] like a tap all day
    - he gets a [stuffy nose] around cats but never wheezes
    - my [seasonal allergies] need something stronger than the drugstore pills
    - he keeps [rubbing his nose] and has [watery eyes] every spring
    - dust makes me [sniffly] first thing in the morning
    - his antihistamine makes him sleepy and he wants another for his [pollen allergy]
    - the roof of my [mouth itches] in ragweed season, breathing is normal
    - he has a [clear drippy nose] since we got a rabbit
    - I'd like a steroid spray for my [allergic sniffles]
    - he is [blocked up] and [sneezy] outdoors and fine inside
    - birch trees make my [eyes stream] and my [nose tickle]
    - he has [sneezing fits] after mowing the lawn, chest is clear
    - my [allergies are acting up] with the high pollen count
    - he is [congested] every harvest time and otherwise healthy
    - I get [postnasal drip] and a [scratchy throat] each fall from weeds
    - his [eyes are pink] and [itchy] after playing in the meadow
    - feather pillows leave me [snuffly] with a [tickly nose]
    - he goes through a box of tissues daily with his [summer sniffles]
    - Zyrtec only half controls my [runny nose] when things bloom
    - he has [dark rings] under his eyes and [sniffs] all through pollen season
    - I have [cedar fever] again, just sneezes and no actual temperature
    - his [ears and palate itch] when the rapeseed is flowering
    - mould in the basement makes me [sneeze my head off]
    - he is allergic to dust mites and wakes with a [bunged up nose]
    - I want eye drops for my [gritty watering eyes] from blossom
    - he gets [snotty] at the stables but his breathing is easy
    - my [sinuses feel stuffy] from allergies and I wonder about Flonase
    - his [hayfever] is distracting him during exams
    - lilies and perfume set off my [streaming nose]
    - he has [year round sniffles] from the dog, no cough
    - I [cannot smell much] when my [nasal allergies] flare in June
    - he keeps [scrunching his itchy nose] and [tearing up] on windy spring days
    - every spring when the rapeseed flowers my [nose streams] and my [eyes itch], and the supermarket tablets only half work
    - he comes in from the park [rubbing his eyes] and [sniffling], then perks right up after a shower and plays cards
    - this ragweed is killing me, [sneezing fits] all through my commute, though no wheeze and my breathing is totally fine
    - I am getting [running nose] and [continuous sneezing] each morning in flowering season, no fever, and going to office as usual
    - I look like I've been sobbing for days with these [watery eyes], but it's only when the birch trees are out
    - I'm worried about his allergies, he's [snuffly] with an [itchy nose] all June, though there's no lip swelling or trouble breathing
    - when is much pollen in the air my [nose is tickling] and [blocked], I would like to ask for some spray
    - he gets a [scratchy palate] and [drippy nose] whenever we picnic in the meadow, and the syrup makes him a bit dozy
    - I get [itchy eyes] and a [runny nose] every summer and it has started again
    - his [hay fever] is bothering him and he's [sneezing] through lessons
  brief:
    - I have [hay fever]
    - he has a [pollen allergy]
    - '[sneezing] and [itchy eyes]'
    - I [keep sneezing]
    - his [hay fever] is back
    - '[seasonal allergies]'
    - pollen makes my [nose run]
    - he's [sneezing] from the pollen
  clinical:
    - '[allergic rhinitis]'
    - '[hay fever]'
    - '[seasonal allergies]'
    - '[sneezing], [itchy eyes]'
    - '[dust allergy]'
    - '[clear rhinorrhea] and [nasal itch], no wheeze, afebrile'
    - '[pollen sx] despite loratadine, requests nasal steroid'
    - '[pet dander allergy], congestion only, lungs clear'
    - '[pollinosis]'
    - '[perennial rhinitis]'
    - '[allergic rhinoconjunctivitis]'
    - '[nasal allergies]'
    - '[grass pollen allergy]'
    - '[vasomotor rhinitis]'
    - '[ragweed allergy]'
    - '[paroxysmal sneezing], [lacrimation], springtime'
    - '[boggy turbinates], [allergic shiners], well'
    - '[HDM allergy], morning [nasal blockage]'
    - '[postnasal drip], seasonal, chest clear'
    - '[ocular pruritus], [coryza], atopic'
    - '[SAR], wants fexofenadine'
    - '[mold sensitivity], [stuffy nose] only'
    - '[cat allergy], [watery nasal discharge]'
    - '[environmental allergies]'
    - '[watery eyes], [sneezing] each spring, otherwise well'
  extras: [itchy ears, throat tickle, dark circles, poor sleep, blocked nose]

- name: anaphylaxis
  level: EMERGENCY
  system: allergy
  ages: [1, 80]
  onset: minutes
  vitals: [hypotension, tachycardia, low_oxygen, tachypnea]
  lay:
    - he ate a peanut and his [throat is closing up]
    - I was stung by a wasp and I [can't breathe] and feel [faint]
    - he is covered in [hives] and [wheezing] after his first dose of penicillin
    - I had shrimp and now my [lips are swelling] and my [voice is going]
    - he used his [EpiPen] and is still [struggling for air]
    - my [throat feels tightish] after that cake, and I'm severely allergic to nuts
    - he went [blotchy], [vomited] and turned [floppy] right after eating egg
    - I'm [itching all over], my [chest is tight] and the room is going dark
    - he [collapsed] moments after a bee sting and his [face is puffed up]
    - I think I'm in [anaphylactic shock], I'm [red all over] and can't swallow
    - he had sesame by accident and keeps [coughing], [drooling] and clutching his neck
    - right after the injection I got [welts] and started [gasping]
    - he bit into a cashew cookie and is [fighting for breath]
    - after my new tablet my [airway is narrowing] and I have [hives]
    - he was stung by a hornet and has [passed out]
    - I ate crab and feel like I am [being strangled], with a [rash spreading]
    - his [lips turned blue] and he is [covered in welts] after drinking milk
    - the scan dye made me [flush], [wheeze] and [nearly black out]
    - he is having a [severe allergic reaction] and making a [high squeaky noise]
    - fire ants bit me and now I am [dizzy], [swollen] and [short of breath]
    - he needed [two adrenaline pens] and is [getting worse] again
    - minutes after the vaccine I had [throat swelling] and a [sense of doom]
    - he touched latex, came up in [nettle rash] and [cannot get air]
    - there was walnut in it and I am [vomiting], [blotchy] and [lightheaded]
    - he ate kiwi and is [clawing at his tongue], [croaky] and going [limp]
    - I took aspirin and my [eyes swelled shut] and my [chest is whistling]
    - he is [beetroot red], [puffy] and [barely responding] after a yellow jacket sting
    - I went running after eating wheat, got [hives] and [collapsed]
    - he has a fish allergy, ate some, and [cannot swallow] or speak properly
    - my [palms itched], then my [throat tightened] during the iron infusion
    - he had peanut butter and is suddenly [pale], [sleepy] and [breathing noisily]
    - I just jabbed my Auvi-Q because my [windpipe was shutting]
    - his [face ballooned] and he is [choking] after amoxicillin syrup
    - probably fine, but after the satay I have [hives] and [trouble breathing]
    - he had one bite of the satay and now his [lips are huge] and he's making a [squeaky noise breathing] in
    - sorry to be a nuisance, I took the new antibiotic ten minutes ago and my [tongue is swelling] and it's rather [hard to breathe]
    - he got stung mowing the lawn, he's [covered in welts] and [wheezing] and just slid down the fence, please hurry
    - there must have been shrimp in the soup, my [throat is tightening], my [voice is croaky] and I left my pen at home
    - his whole [face puffed up] right after the injection at the chemist and he is [gasping] and going [limp]
    - probably overreacting, but since that cashew brownie I've come out in [hives everywhere], I [can't quite swallow] and things are going grey
    - we already jabbed his thigh with the EpiPen after the egg but he's still [fighting for air] and [blotchy all over]
    - he says it's only his allergy playing up after the sesame bun, though he's [drooling], [hoarse] and [struggling for breath]
    - ate peanut [throte closing]
    - he stung [face huge] [cant breathe]
    - anafilaxis no epipen [weezing] help
    - prawns... [hives everywhere]... [fainting]
    - penicilin [lips swolen] [no air]
    - he is having an [allergic reaction] with a [swollen tongue] and [noisy breathing]
    - I ate something with nuts and I'm [wheezy], [dizzy] and breaking out in [hives]
  brief:
    - my [throat is closing]
    - he's having [anaphylaxis]
    - '[allergic reaction], [can''t breathe]'
    - I got [stung], [can't breathe]
    - he ate peanuts, [throat swelling]
    - '[anaphylactic shock]'
    - I have [hives], [struggling to breathe]
    - he got [stung] and [collapsed]
  clinical:
    - '[anaphylaxis]'
    - '[anaphylactic shock]'
    - '[allergic reaction], [SOB]'
    - '[throat tightness], nut exposure'
    - '[hives], [wheeze], [hypotension]'
    - bee sting, [stridor], [generalized urticaria], epi IM x2
    - '[contrast reaction], [bronchospasm], BP dropping'
    - shellfish ingestion, [lip swelling], [hoarse], EpiPen used PTA
    - '[anaphylactic reaction]'
    - '[severe allergic reaction]'
    - '[anaphylactoid reaction]'
    - '[biphasic anaphylaxis]'
    - '[allergic shock]'
    - '[urticaria], [dyspnea]'
    - '[drug-induced anaphylaxis]'
    - '[venom anaphylaxis]'
    - peanut ingestion, [respiratory distress], [flushing]
    - '[syncope] and [rash] after ceftriaxone'
    - adrenaline given, [persistent wheeze], [facial oedema]
    - '[infusion reaction], [desaturating], [hypotensive]'
    - tree nut exposure, [emesis], [hives], [cough]
    - '[systemic allergic reaction], [airway compromise]'
    - hymenoptera sting, [circulatory collapse]
    - post vaccine [throat closing], epinephrine administered
    - '[severe allergic rxn], [dyspnea]'
    - post ceftriaxone [flushing], [throat swelling], [presyncope], adrenaline given
  extras: [flushing, itching, stomach cramps, sense of doom, vomiting]

- name: swelling of the tongue or throat
  level: EMERGENCY
  system: allergy
  ages: [16, 88]
  onset: minutes
  vitals: [tachycardia, tachypnea]
  lay:
    - my [tongue is swelling] and it barely fits in my mouth
    - he takes lisinopril and his [lips and tongue] have [blown up]
    - there's no rash or pain but my [tongue feels thick] and I [can't swallow]
    - he is talking like he has a mouthful and his [tongue is huge]
    - I have hereditary [angioedema] and this attack is [in my throat]
    - his [mouth is swelling shut] and he's [dribbling]
    - the dangly bit in my throat is [massively swollen] and I [gag on each breath]
    - he was [stung inside his mouth] and it's [puffing up fast]
    - the [swelling has spread] from my lip to under my jaw and my [voice has changed]
    - his [face and neck] are [ballooning] by the minute
    - I'm on ramipril and my [throat is thickening], I have to sit forward
    - he says he's okay but his [tongue has doubled] in size and he's lisping
    - I woke with [half my tongue] [swollen] and it is still growing
    - his [tongue is sticking out] because it is [too big] to pull in
    - my [throat is puffing up] inside and I sound like I am underwater
    - he is on enalapril and his [mouth has swollen] so he [cannot talk]
    - the [floor of my mouth] is [bulging] and pushing my tongue upward
    - his [airway is swelling] and he makes a [rasping sound] breathing in
    - my [uvula] is [like a grape] and I am [choking] when I lie back
    - he [cannot close his mouth] over his [fat tongue] and spit runs out
    - my blood pressure pill has made my [lips enormous] and my [throat tight]
    - he swallowed a wasp from a can and his [throat is swelling]
    - my [voice box feels swollen] and each breath is getting narrower
    - his icatibant has not worked and the [swelling] is reaching his [windpipe]
    - my [tongue] is [like a sausage] and my words come out garbled
    - he has a [bullfrog neck] that came up quickly and he [struggles to swallow]
    - I feel the [back of my mouth] [closing in] and I have gone hoarse
    - his [palate and tongue] are [puffy] and he is snoring while awake
    - since the piercing my [tongue has ballooned] and I [cannot manage saliva]
    - he started Entresto and his [tongue is getting bigger] by the minute
    - my [cheeks and lips swelled] first and now my [gullet is narrowing]
    - he is sitting bolt upright, [drooling], with a [grossly swollen tongue]
    - I have C1 deficiency and a [lump is growing] in my [throat]
    - it does not itch but his [swollen tongue] is [blocking his breathing]
    - I'm typing because I can't get words out, my [tongue has doubled] in size since dinner and [spit is running] down my chin
    - he sounds like he has a hot potato in his mouth and says his [throat is closing], it started while he was watching telly
    - bit odd really, since my blood pressure pill my [tongue keeps getting fatter] and now [water won't go down]
    - his [tongue is bulging] out past his teeth and there's a [squeaky noise] each time he breathes in, hurry
    - I feel my [throat becoming narrow] from inside after the new medicine, voice is changed and [air passes with difficulty]
    - he reckons he'll sleep it off, but the [swelling] has moved from his lips to the [back of his mouth] and he [can't lie flat]
    - took two Benadryl and my [throat's still puffing up], it's like [breathing through a straw] and I'm freaking out
    - I don't like to fuss, only my [mouth is filling up] with my own [swollen tongue] and I have to lean forward to get air
    - '[tounge swellin] fast [cant swalow]'
    - '[throat shutting]... [voice gone]'
    - his [tongue huge] [drooling] help
    - bp pill [tung fills mouth]
    - '[throte swolen] [hard 2 breathe]'
    - my [tongue and throat] are [swelling up] and swallowing is getting harder
    - he has a [swollen tongue] that keeps growing and he [can't speak clearly]
  brief:
    - my [tongue is swelling]
    - his [throat is swelling shut]
    - '[swollen tongue], [can''t swallow]'
    - my [throat is swelling up]
    - his [tongue is swelling fast]
    - '[lips and tongue swelling]'
    - my [tongue swelled], [can't talk]
    - his [tongue] has [suddenly swollen up]
  clinical:
    - '[angioedema]'
    - '[tongue swelling]'
    - '[laryngeal edema]'
    - '[HAE attack], throat'
    - '[swollen tongue], [drooling]'
    - '[ACE-i angioedema], progressing, [muffled voice]'
    - '[oropharyngeal swelling], [dysphagia], no response to antihistamine'
    - '[uvular oedema] and [floor of mouth] swelling, airway risk'
    - '[lingual edema]'
    - '[throat swelling]'
    - '[airway oedema]'
    - '[angioneurotic oedema], tongue'
    - '[acute macroglossia]'
    - '[glottic swelling]'
    - '[pharyngeal edema]'
    - '[Quincke''s edema], [dysphonia]'
    - '[bradykinin angioedema], [stridor]'
    - '[sublingual swelling], tongue elevated, [tripoding]'
    - C1 inhibitor deficiency, [laryngeal attack]
    - '[protruding tongue] on perindopril, cannot phonate'
    - '[post-tPA orolingual angioedema]'
    - '[supraglottic swelling], [hot potato voice]'
    - '[soft palate oedema], rapidly worsening'
    - '[intraoral sting], [threatened airway]'
    - '[lingual angioedema]'
    - rapid [lip and tongue swelling] on enalapril, [voice change]
  extras: [tingling lips, fright, puffy cheeks, hoarseness, restlessness]

- name: widespread allergic reaction
  level: URGENT
  system: allergy
  ages: [1, 80]
  onset: hours
  lay:
    - I've broken out in [hives all over] but my breathing and throat are fine
    - he has [welts] from head to toe after strawberries, no wheeze and he's alert
    - my [eyes have puffed up] after hair dye, tongue is normal
    - he took Benadryl and the [itchy blotches keep spreading]
    - I started an antibiotic and now have a [rash everywhere], no blisters or mouth sores
    - he has [nettle rash] over his whole body and is swallowing normally
    - I'm having an [allergic reaction] with [big raised patches] on my trunk and limbs
    - his [eyelids are swollen] and his [face is blotchy] after stroking a horse, voice is normal
    - the [itching is unbearable] and [wheals] are joining up across my back and legs
    - he came up in [lumps all over] after a new medicine but is breathing easily
    - I ate prawns hours ago and I'm [red and bumpy] everywhere, not dizzy or tight
    - he was stung on the hand and the [whole arm has swollen], nothing elsewhere
    - he is [covered in hives] from neck to ankles but talking normally
    - my [whole body is itching] with [red weals], no trouble breathing
    - he has a [measles-like rash] all over since starting amoxicillin, no fever
    - I have [welts like a map] across my chest, belly and thighs, throat is clear
    - his [ears and eyelids puffed] after peanuts hours ago, breathing stays easy
    - two doses of Piriton have not stopped my [hives spreading]
    - he is [scratching himself raw] with [blotches everywhere] after a new detergent
    - I came out in an [all-over rash] after scan dye yesterday, swallowing is fine
    - his [hands and feet swelled] with [hives], though his mouth is normal
    - poison ivy has my [face swollen] and [both arms covered], airway feels fine
    - he has [giant wheals] moving around his body but is alert and not coughing
    - my [skin is flaming] and [lumpy] top to toe after sulfa pills, no peeling
    - he had several wasp stings and his [entire leg is swollen], no faintness
    - I am [lobster red] and [itchy everywhere] after tuna, but not wheezy or faint
    - his [hives came back] worse and all over once the steroids ended
    - lash glue has [swollen my eyes] nearly closed, lips and tongue are okay
    - he ate egg and has [raised red patches] over most of him, no vomiting
    - my [allergy rash] has crept over my torso and arms and I cannot sleep
    - he has [hundreds of itchy bumps] since the new tablets, voice unchanged
    - I reacted to sunscreen and have [angry swollen skin] everywhere, chest feels normal
    - his [cheeks are puffy] and his [back is all welts], no drooling or wheeze
    - I have [urticaria] on nearly every inch and antihistamines are doing nothing
    - I started a new antibiotic this morning and now I'm covered in [itchy raised blotches] from neck to knees, breathing and swallowing as normal
    - he rolled about on the neighbour's lawn and has come up in [nettle rash everywhere], scratching like mad but chatting away with normal lips
    - after eating prawns I am getting [red patches] on the [full body] with too much itching, cetirizine has not helped, no breathing difficulty
    - his back, belly and legs are one big map of [puffy pink wheals] that [keep spreading] despite Benadryl, though his tongue and voice are fine
    - I look like bubble wrap after trying a new washing powder, [lumps all over] and the [itch is unbearable], no tightness in my throat
    - he got stung on the foot two hours ago and now has [hives up his body] and both arms, no cough, wheeze or wooziness
    - my [whole skin is itching] with [big red islands] after I ate kiwi, more are coming every hour but air goes in normal
    - I dyed my hair at lunchtime and now have [puffy eyelids] and [welts across my trunk], my mouth feels normal and I'm not lightheaded
    - I'm [covered in hives] that antihistamines haven't cleared, no throat swelling
    - he has an [itchy rash all over] and [puffy eyes] but no trouble breathing
  brief:
    - I have [hives all over]
    - he's [covered in hives]
    - '[hives everywhere], breathing fine'
    - my [allergic rash] is [spreading]
    - he has [welts all over]
    - '[whole body hives]'
    - I'm [covered in itchy welts]
    - his [hives are spreading], breathing fine
  clinical:
    - '[allergic reaction]'
    - '[generalized urticaria]'
    - '[diffuse hives], airway clear'
    - '[drug rash], widespread'
    - '[periorbital swelling], allergic'
    - '[whole body wheals] after food, no SOB, no oral swelling'
    - '[pruritic eruption] day 3 Bactrim, no mucosal involvement'
    - '[large local reaction] to sting, past elbow, no systemic sx'
    - '[acute urticaria], extensive'
    - '[widespread hives]'
    - '[drug eruption]'
    - '[generalised allergic rash]'
    - '[medication reaction], [rash]'
    - '[allergic facial swelling]'
    - '[giant urticaria]'
    - '[whole body rash], pruritic'
    - '[morbilliform exanthem] on penicillin, afebrile'
    - '[food allergy], [confluent wheals], normotensive'
    - '[eyelid oedema], [hives], airway patent'
    - '[refractory urticaria] despite diphenhydramine'
    - '[delayed contrast rash], diffuse, lungs CTA'
    - '[extensive contact dermatitis], face involved'
    - '[cutaneous hypersensitivity], generalized, no anaphylaxis'
    - '[truncal and limb welts], spreading, sats normal'
    - '[widespread urticaria], no wheeze'
    - '[allergic rxn], [hives] trunk and limbs, failed cetirizine, voice normal'
  extras: [itching, warm skin, restlessness, watery eyes, sneezing]

- name: small patch of hives
  level: ROUTINE
  system: allergy
  ages: [1, 75]
  onset: hours
  lay:
    - I have a [few itchy bumps] on my wrist after stroking the cat
    - he had a [couple of hives] on his tummy and they're fading with syrup
    - a new soap left a [small itchy patch] on my arm, nothing else
    - he rolled in the grass and has [little welts] on his shins, happy as anything
    - I'm having a massive reaction, there are [three hives] on my elbow
    - he gets a [bit of redness] on his chin where tomato touches it
    - my [earlobes itch] when I wear cheap earrings
    - he has a [pink square] where the plaster was, breathing is normal
    - I get a [few wheals] after hot showers that vanish in half an hour
    - he brushed some nettles and has a [patch of bumps] on one hand
    - latex gloves make my [knuckles itchy] and a cream settles it
    - he has one [small itchy lump] from a sting and no other swelling
    - my watch strap left an [itchy red ring] on one wrist
    - he has [two raised spots] behind his knee and is playing normally
    - perfume gave me a [little blotch] on my neck that is going down
    - he has a [tiny rash] where the dog licked him, nothing elsewhere
    - I get a [raised line] if I scratch my skin and it soon fades
    - his belt buckle causes a [coin-sized itchy patch] under his navel
    - a [single welt] came up on my thigh and Claritin is shrinking it
    - he has [a few pink bumps] under his waistband, no swelling of the face
    - my new deodorant makes one [armpit a bit itchy] and red
    - he held a caterpillar and has [some prickly spots] on his palm
    - cold wind gives me [small weals] on my hands that clear indoors
    - he has a [faint mark] where the face paint was, and feels fine
    - I get [stress hives], just three or four on my collarbone
    - his [mosquito bite] has puffed to the size of a penny, he is well
    - the ECG stickers left [itchy circles] on my skin
    - he had a [mini outbreak] of [hives] on one shoulder, almost gone now
    - a wool scarf brought up a [slight rash] under my chin
    - he has [mild blotching] on one forearm after carving a pumpkin
    - peeling potatoes gives me [itchy fingers] for ten minutes
    - his [nettle sting] on the ankle is bumpy but not spreading
    - hydrocortisone is settling the [small allergic patch] from my hand cream
    - he has a [lone hive] on his back and is eating lunch happily
    - I sat on the grass at lunch and have three or four [raised welts] on one calf, already flatter than they were
    - he's got a coin-sized patch of [nettle rash] where the new watch strap sat, otherwise he's full of beans
    - I'm scared stiff of anaphylaxis, but it's just [two itchy bumps] on my elbow since yesterday, no swollen lips or wheezing
    - he is getting [small wheals] on forearm after the new soap, with one cetirizine it settles and he is eating normally
    - every so often I get a [little itchy blotch] under my waistband that vanishes in an hour, could I get it looked at sometime
    - he has [a few hives] on his knee from the neighbor's dog and I panicked, though his breathing and tongue are totally normal
    - on my hand came [some pink bumps] after picking tomatoes, it [itches little] and the rest of skin is clean
    - the [itch] is driving me up the wall, honestly, though it's only a thumbprint of [bumpy skin] and I've worked all day
    - I've got a [small patch of hives] on my leg that's already going down
    - he has a [mild itchy spot] from new washing powder and is otherwise well
  brief:
    - I have [a few hives]
    - he has a [small itchy patch]
    - '[couple of itchy bumps]'
    - got [mild hives] on one arm
    - his [hives are fading]
    - '[small patch of hives]'
    - I have one [itchy welt]
    - he has [a few itchy bumps]
  clinical:
    - '[localized hives]'
    - '[mild urticaria], resolving'
    - '[contact allergy], minor'
    - '[adhesive reaction]'
    - '[nickel rash]'
    - '[few wheals] L forearm, no facial swelling, no SOB'
    - '[small local reaction] to sting, 2 cm, well'
    - '[chronic intermittent hives], controlled on antihistamine'
    - '[isolated wheal]'
    - '[dermatographism]'
    - '[contact urticaria], localised'
    - '[minor allergic rash]'
    - '[papular urticaria], few lesions'
    - '[nettle sting]'
    - '[focal itchy welts]'
    - '[tape allergy], mild'
    - '[cholinergic urticaria], transient, otherwise well'
    - '[pressure wheals] at waistband only'
    - '[3 hives] on thigh, fading'
    - '[cosmetic reaction], small area, no angioedema'
    - '[localized pruritus] under watch strap'
    - '[limited urticarial patch], settled with cetirizine'
    - '[mild local erythema] after grass contact'
    - '[fragrance sensitivity], single patch, neck'
    - '[minor hives], one area'
    - '[itchy patch] after new lotion, improving, no systemic sx'
  extras: [mild itch, dry skin, slight redness, sneezing, scratch marks]

- name: allergy advice or testing
  level: ROUTINE
  system: allergy
  ages: [1, 75]
  onset: none
  lay:
    - my [EpiPen has expired] and I need a new one, no reaction at the moment
    - he had anaphylaxis years ago and needs his [allergy plan updated]
    - I'd like [allergy testing] to see whether I'm really allergic to penicillin
    - he is well and needs a [form signed] about his nut allergy
    - I'm deathly allergic to bees and want a [spare injector] for a holiday, haven't been stung
    - he gets a bit [gassy after milk] and we wonder about an intolerance
    - I'm here for my regular [allergy shot] and feel fine
    - he needs a [referral to an allergist] about a rash he had last year
    - I want a [medical alert bracelet] for my latex allergy
    - we'd like [advice on introducing peanuts], he has never reacted to anything
    - I need a [refill of antihistamines] before spring comes
    - he may have outgrown his egg allergy and we want a [skin prick test]
    - I want to [find out my allergies] before we adopt a kitten
    - his school needs an [extra adrenaline pen] to keep in the office
    - can someone [show me how] to use my Jext, I am well today
    - he is booked for [patch testing] and asks which creams to stop
    - I would like my [allergy blood results] explained, no symptoms now
    - he needs a [letter for the airline] about carrying his injectors
    - I am curious about [desensitisation drops] for grass pollen
    - he has avoided dairy for a year and we want [milk ladder advice]
    - please [add codeine allergy] to my records, it happened long ago
    - he is fine but we [lost his EpiPen] and need a replacement
    - I wonder if the [flu jab is safe] with my egg allergy
    - his [cetirizine prescription] needs renewing, nothing is flaring
    - I bought a [home sensitivity kit] and want a proper opinion on it
    - he is due his [annual allergy review] and has had no reactions
    - I need tips on [reading food labels] for soy
    - we want to schedule a [supervised food challenge] for him next term
    - my dentist wants me [tested for anaesthetic allergy] before next month's filling
    - he asks whether [mattress covers] or air purifiers help with mites
    - shellfish allergy runs in the family and I want [screening], never reacted myself
    - he has grown and needs his [autoinjector dose checked]
    - my throat closed from a sting ten years ago, so I am [asking about immunotherapy]
    - he needs a [special meals note] for daycare about sesame
    - I get a [tingly itch] on my fingers whenever I peel raw potatoes and wondered about getting [skin prick tests] sometime
    - he needs a [school allergy form] signed before September, he's been completely well and hasn't been near a peanut all year
    - my mum says my [face swelled up] with penicillin when I was a baby, could I [get tested] to see if it's still true
    - he [sneezes] whenever we visit the neighbour's cat and we'd like to [check for allergies] before adopting a kitten ourselves
    - I'm terrified of wasps after reading about anaphylactic shock, I haven't been stung but would love some [allergy advice] before camping season
    - kindly suggest which [allergy test] to do, I am getting [sneezing from dust] every time the cupboards are cleaned
    - he stopped breathing properly after cashews three years back, nothing since, and his [spare adrenaline pens] are due for [renewal] next month
    - my [earlobes get itchy] from the cheap earrings, so I want make appointment for know if it is [nickel]
    - I have no symptoms and just need my [adrenaline pen replaced]
    - he is fine today and we're asking about [food allergy tests]
  brief:
    - I want an [allergy test]
    - he needs an [EpiPen refill]
    - '[allergy advice]'
    - my [EpiPen expired], feeling fine
    - he needs [allergy testing]
    - '[allergy test] appointment'
    - I need my [antihistamines refilled]
    - his [allergy plan] needs updating
  clinical:
    - '[EpiPen refill]'
    - '[allergy testing] request'
    - '[allergist referral]'
    - '[antihistamine Rx]'
    - '[food intolerance] query'
    - hx anaphylaxis, no exposure, [autoinjector expired]
    - '[PCN allergy delabeling] enquiry, asymptomatic, remote rash'
    - needs [allergy action plan] for camp, well today
    - '[allergy consult], asymptomatic'
    - '[skin prick testing]'
    - '[patch test request]'
    - '[immunotherapy appointment]'
    - '[autoinjector training]'
    - '[specific IgE results]'
    - '[allergy counselling]'
    - '[RAST request]'
    - '[adrenaline pen renewal], no current reaction'
    - '[oral challenge scheduling], well child'
    - '[allergen avoidance education]'
    - '[update allergy list], no complaints'
    - '[maintenance SCIT dose], feeling well'
    - '[travel letter] for epinephrine device'
    - '[vaccine allergy query], no symptoms'
    - '[school medication form], known peanut allergy'
    - '[allergy review], no sx'
    - known nut allergy, no current reaction, [prescription renewal]
  extras: [mild eczema, dry skin, occasional sneezing, mild worry, itchy nose]

- name: question about an old allergy label
  level: ROUTINE
  system: allergy
  ages: [16, 85]
  onset: none
  lay:
    - I want my [childhood penicillin allergy] retested
    - he doubts the [allergy label] on his record
    - my notes list the [wrong allergy]
    - he may have outgrown his [old egg allergy]
    - can I get my [sulfa allergy label] removed
    - he needs wording for an [allergy bracelet]
    - I'd like my [allergy list] updated, no reaction now
    - his [codeine allergy entry] was really just nausea
    - am I still [allergic to amoxicillin] after all these years
    - my mum says I came out in spots on penicillin as a baby, and I'd like to know if the [allergy label] still stands
    - he had anaphylaxis to a wasp twenty years ago, hasn't been stung since, and wants his [allergy record reviewed]
    - I've no rash, swelling or wheeze and haven't taken anything, the pharmacist just suggested a [penicillin challenge test] some day
    - his chart says [allergic to aspirin] but he thinks they mixed him up with his father, who has the same name
    - my lips swelled with a tablet back in the nineties and I want the [name of that drug] from my old notes
    - he has a knee operation next year and the surgeon would like the [old latex allergy] confirmed or crossed off beforehand
    - in childhood one doctor told I am having [sulpha allergy], I never took it again, can this be tested now
    - he took amoxicillin abroad last year with no trouble whatsoever, so he's asking for the [allergy warning] to be deleted
    - I went hot for a minute with scan dye a decade ago and wonder if it really counts as a [contrast allergy]
    - he wants his [old penicillin allergy] looked into
    - my record says I have an [antibiotic allergy] from when I was little and I'd like to check if it's true
  brief:
    - my [allergy record] is wrong
    - he wants his [old allergy retested]
    - '[old penicillin allergy] question'
    - am I [still allergic] to penicillin
    - his [allergy list] is outdated
    - update [allergy records]
    - I think I [outgrew my allergy]
    - he wants an [allergy label] removed
  clinical: ['[penicillin delabelling] request', '[historic drug allergy], no current reaction', '[allergy record correction]', '[remote childhood rash] with amoxicillin, for testing', '[allergy status review], well', '[unverified allergy label], asymptomatic']
