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
    - I get [itchy eyes] and a [runny nose] every summer and it has started again
    - his [hay fever] is bothering him and he's [sneezing] through lessons
  clinical:
    - "[allergic rhinitis]"
    - "[hay fever]"
    - "[seasonal allergies]"
    - "[sneezing], [itchy eyes]"
    - "[dust allergy]"
    - "[clear rhinorrhea] and [nasal itch], no wheeze, afebrile"
    - "[pollen sx] despite loratadine, requests nasal steroid"
    - "[pet dander allergy], congestion only, lungs clear"
    - "[environmental allergies]"
    - "[watery eyes], [sneezing] each spring, otherwise well"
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
    - he is having an [allergic reaction] with a [swollen tongue] and [noisy breathing]
    - I ate something with nuts and I'm [wheezy], [dizzy] and breaking out in [hives]
  clinical:
    - "[anaphylaxis]"
    - "[anaphylactic shock]"
    - "[allergic reaction], [SOB]"
    - "[throat tightness], nut exposure"
    - "[hives], [wheeze], [hypotension]"
    - bee sting, [stridor], [generalized urticaria], epi IM x2
    - "[contrast reaction], [bronchospasm], BP dropping"
    - shellfish ingestion, [lip swelling], [hoarse], EpiPen used PTA
    - "[severe allergic rxn], [dyspnea]"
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
    - my [tongue and throat] are [swelling up] and swallowing is getting harder
    - he has a [swollen tongue] that keeps growing and he [can't speak clearly]
  clinical:
    - "[angioedema]"
    - "[tongue swelling]"
    - "[laryngeal edema]"
    - "[HAE attack], throat"
    - "[swollen tongue], [drooling]"
    - "[ACE-i angioedema], progressing, [muffled voice]"
    - "[oropharyngeal swelling], [dysphagia], no response to antihistamine"
    - "[uvular oedema] and [floor of mouth] swelling, airway risk"
    - "[lingual angioedema]"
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
    - I'm [covered in hives] that antihistamines haven't cleared, no throat swelling
    - he has an [itchy rash all over] and [puffy eyes] but no trouble breathing
  clinical:
    - "[allergic reaction]"
    - "[generalized urticaria]"
    - "[diffuse hives], airway clear"
    - "[drug rash], widespread"
    - "[periorbital swelling], allergic"
    - "[whole body wheals] after food, no SOB, no oral swelling"
    - "[pruritic eruption] day 3 Bactrim, no mucosal involvement"
    - "[large local reaction] to sting, past elbow, no systemic sx"
    - "[widespread urticaria], no wheeze"
    - "[allergic rxn], [hives] trunk and limbs, failed cetirizine, voice normal"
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
    - I've got a [small patch of hives] on my leg that's already going down
    - he has a [mild itchy spot] from new washing powder and is otherwise well
  clinical:
    - "[localized hives]"
    - "[mild urticaria], resolving"
    - "[contact allergy], minor"
    - "[adhesive reaction]"
    - "[nickel rash]"
    - "[few wheals] L forearm, no facial swelling, no SOB"
    - "[small local reaction] to sting, 2 cm, well"
    - "[chronic intermittent hives], controlled on antihistamine"
    - "[minor hives], one area"
    - "[itchy patch] after new lotion, improving, no systemic sx"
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
    - I have no symptoms and just need my [adrenaline pen replaced]
    - he is fine today and we're asking about [food allergy tests]
  clinical:
    - "[EpiPen refill]"
    - "[allergy testing] request"
    - "[allergist referral]"
    - "[antihistamine Rx]"
    - "[food intolerance] query"
    - hx anaphylaxis, no exposure, [autoinjector expired]
    - "[PCN allergy delabeling] enquiry, asymptomatic, remote rash"
    - needs [allergy action plan] for camp, well today
    - "[allergy review], no sx"
    - known nut allergy, no current reaction, [prescription renewal]
  extras: [mild eczema, dry skin, occasional sneezing, mild worry, itchy nose]
