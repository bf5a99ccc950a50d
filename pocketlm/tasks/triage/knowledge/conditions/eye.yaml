- name: conjunctivitis
  level: ROUTINE
  system: eye
  ages: [3, 80]
  onset: days
  lay:
    - he has [pink eye] with [yellow goop] and sees normally
    - woke with my [lashes glued together] and an [itchy red eye]
    - he has [sticky eyes] like half the people around him
    - my eyes are [gritty] and [watery] but my sight is fine
    - he looks like a zombie with those [bloodshot eyes], though they do not hurt
    - need drops for [conjunctivitis], I have had it before
    - he has [crusty eyelids] in the morning and a bit of a cold
    - pollen makes my [eyes itch] and [stream] all day
    - he keeps [rubbing his eyes] and there is [gunk] in the corners
    - there is a [bright red patch] on the white of my eye after sneezing, no pain
    - his [pinkness] has spread from one eye to the other, light does not bother him
    - got a [weepy eye] with some [discharge] and I can read as usual
    - he has a [mildly red eye] that is [gummy] when he wakes
    - both my eyes are [pink and itchy] with no change in vision
  clinical:
    - "[conjunctivitis]"
    - "[pink eye]"
    - "[eye discharge]"
    - "[itchy eyes]"
    - "bilat [red eyes], [crusting], VA normal, no pain"
    - "[subconjunctival hemorrhage], painless, no trauma"
    - "[watery eyes], seasonal, no photophobia"
    - "[sticky eye] OD, no contacts, vision intact"
    - "[allergic conjunctivitis]"
    - "[mild injection] L eye with [discharge], sees well"
  extras: [sneezing, runny nose, gritty feeling, mild itch, watering]

- name: sudden loss of vision
  level: EMERGENCY
  system: eye
  ages: [35, 92]
  onset: minutes
  lay:
    - suddenly [went blind] in my left eye, it does not hurt at all
    - he says a [black curtain] has come down over one eye
    - my [sight just vanished] on one side like a light switching off
    - he [cannot see] out of his right eye all of a sudden
    - saw [flashes] and a [shower of floaters] and now a [shadow is spreading]
    - he has [lost his vision] and can only make out light and dark
    - hate to make a fuss but one of my eyes has [gone dark]
    - he has a [tender temple], [jaw ache on chewing] and his [sight is fading]
    - the top [half of my vision] has [disappeared] out of nowhere
    - he was reading when everything [went black] in one eye
    - a [grey veil] dropped over my eye and I [cannot count fingers]
    - the optician says his [retina is detaching] and his [vision is going]
    - all at once I [lost the sight] in my right eye
    - he has had [sudden blindness] on one side and keeps bumping into things
  clinical:
    - "[sudden vision loss]"
    - "?[CRAO]"
    - "[retinal detachment]"
    - "[acute monocular blindness]"
    - "[painless loss of vision] OS, abrupt onset"
    - "[curtain over vision], [flashes], [floaters], high myope"
    - "[temporal HA] with [visual loss], ?GCA"
    - "[acute field cut] R eye, light perception only"
    - "[acute visual loss]"
    - "[vision went black] OD, hx AF, no trauma"
  extras: [fright, unsteadiness, floaters, mild headache, nausea]

- name: scratched or painful red eye
  level: URGENT
  system: eye
  ages: [12, 80]
  onset: hours
  pain: [4, 7]
  lay:
    - a twig [scratched my eye] and it is [streaming] and hard to keep open
    - he has [grit stuck] in his eye that will not rinse out
    - slept in my contact lenses and now I have a [painful red eye]
    - he was welding without a mask and both [eyes are burning]
    - my eye [aches] and is [sensitive to light] and a little hazy
    - he got [poked in the eye] by a fingernail and it is [very sore], he can still see
    - there is a [speck of rust] on the front of my eye and it [stabs when I blink]
    - he has a [white spot] on his [red sore eye] and wears lenses
    - feels like my [iritis] is back, with a [deep eye ache]
    - he has [shingles blisters] on his forehead and the [eye is red]
    - got [sawdust in my eye] and it [feels like glass] under the lid
    - he is [squinting] and [tearing] with [sharp eye pain] after gardening
    - my [eye is really painful] and [red] since a paper edge caught it
    - he has [something lodged] under his eyelid and the [eye keeps watering]
  clinical:
    - "[corneal abrasion]"
    - "[FB eye]"
    - "[painful red eye]"
    - "[arc eye]"
    - "CL wearer, [eye pain], [photophobia], ?keratitis"
    - "[FB sensation] OD, [tearing], globe intact"
    - "?[uveitis] flare, [ciliary flush], VA near baseline"
    - "[zoster] V1 with [eye redness], needs slit lamp"
    - "[corneal foreign body]"
    - "[scratched eye] on branch, [blepharospasm], pupil round"
  extras: [watering, blinking, puffy lid, mild headache, runny nose]

- name: chemical or penetrating eye injury
  level: EMERGENCY
  system: eye
  ages: [6, 75]
  onset: minutes
  pain: [7, 10]
  lay:
    - splashed [drain cleaner] in my eye and it is [burning] terribly
    - he got [battery acid] in both eyes and [cannot open them]
    - a [metal shard] flew off the chisel and [pierced my eyeball]
    - he has a [stick stuck] in his eye and [fluid is leaking] out
    - only a drop of [oven cleaner] went in my eye but it has [gone cloudy]
    - he was hit by a pellet and his [pupil is misshapen] and [full of blood]
    - got [wet cement] in my eyes and everything is a [white blur]
    - a firework [exploded in his eye] and he [cannot see]
    - squirted [bleach] straight into my eye and the [pain is blinding]
    - he took a punch and the [eye is bulging] and his [sight is going]
    - there is a [fish hook] through the front of my eye
    - he had [ammonia] thrown in his face and his [eyes are blistering]
    - some [caustic soda] splashed up and my [eye is on fire]
    - he has [glass in his eyeball] and it looks [cut open]
  clinical:
    - "[chemical eye burn]"
    - "[open globe]"
    - "[alkali splash] OU"
    - "[penetrating eye injury]"
    - "[acid to eye], irrigating now, [cornea hazy]"
    - "[nail to globe], [teardrop pupil], shield applied"
    - "blunt trauma, [hyphema], [proptosis], vision dropping"
    - "[lime in eyes], [severe pain], pH high"
    - "[ruptured globe]"
    - "[caustic exposure] L eye, [decreased VA], needs irrigation"
  extras: [watering, nausea, swollen lids, shaking, headache]

- name: acute glaucoma or deep eye infection
  level: EMERGENCY
  system: eye
  ages: [45, 90]
  onset: hours
  pain: [8, 10]
  lay:
    - have [agonising eye pain] with [halos round lights] and I keep [vomiting]
    - his eye is [red and rock hard] and his [sight is misty]
    - after my cataract operation the eye is [throbbing badly] and my [vision is fading]
    - he has a [fever] and his [eyeball is pushed forward] and will not move
    - my eye feels [about to burst] and I see [rainbow rings]
    - he is [being sick] from [severe eye pain] and the [pupil is stuck wide]
    - since my eye injection there is [pus behind the cornea] and I can [barely see]
    - he has a [swollen shut eye] with [double vision] and [agony on looking sideways]
    - came out of the cinema with [excruciating eye ache] and [foggy sight]
    - the optician found his [eye pressure dangerously high] and he is in [terrible pain]
    - the [worst pain ever] is boring into my [red eye] and things are [going dim]
    - his [eye has clouded over] and he is [clutching it in agony]
    - my [eye pain is unbearable], my [vision is blurred] and I feel sick
    - he sees [haloes] and has a [fiercely painful eye] that feels [like a stone]
  clinical:
    - "[acute glaucoma]"
    - "[angle closure]"
    - "?[endophthalmitis]"
    - "[orbital cellulitis]"
    - "[severe eye pain], [halos], N/V, [fixed pupil]"
    - "[IOP critically high], [steamy cornea], sent by optometry"
    - "s/p cataract, [hypopyon], [vision dropping]"
    - "[proptosis], [painful EOM], [febrile], reduced acuity"
    - "[eye pain], [vision loss]"
    - "[hard red eye], [vomiting], [blurred vision], ?AACG"
  extras: [nausea, brow ache, watering, sweating, light sensitivity]

- name: new floaters or blurred vision
  level: URGENT
  system: eye
  ages: [40, 88]
  onset: days
  lay:
    - seeing [new floaters] like cobwebs in one eye, no shadow and I can still read
    - he notices [flashing lights] at the edge of one eye but his sight is full
    - door frames have started to [look wavy] through my left eye
    - he has diabetes and one eye has become [steadily blurrier] this week
    - a cluster of [black specks] has appeared and drifts about in my vision
    - he sees [little sparks] in the dark whenever he turns his eye
    - "[colours look washed out] in my right eye and it [aches to move]"
    - the optician wants his [new floaters] checked today in case of a tear
    - there is a [small smudge] in the middle of my sight that was not there last week
    - he says [straight lines bend] and print is [harder to read] on one side
    - keep swatting at a [floating ring] that is not there, with odd [flickers]
    - he has [new haziness] in one eye, no pain, weakness or speech trouble
    - getting [flashes] and [tadpole shapes] in one eye though I see everything clearly
    - he has [fresh dots] swimming across his vision and no dark curtain
  clinical:
    - "[flashes and floaters]"
    - "[new floaters]"
    - "[blurred vision], subacute"
    - "[metamorphopsia]"
    - "[photopsia] OS, fields full, VA unchanged"
    - "?[PVD], needs dilated exam today, no curtain"
    - "known AMD, [new distortion] on Amsler grid"
    - "[gradual blurring] OD this week, no neuro deficit"
    - "[floaters], VA intact"
    - "[new flashes] R eye, no field loss, painless"
  extras: [eye strain, worry, mild headache, glare, tired eyes]

- name: stye, dry eyes or slowly changing sight
  level: ROUTINE
  system: eye
  ages: [12, 90]
  onset: weeks
  lay:
    - got a [stye] on my eyelid that keeps coming back
    - he has a [small painless lump] in his upper lid
    - my [eyes feel dry] after a day at the screen
    - he holds the paper at arm's length and probably [needs glasses]
    - going blind as a bat, my reading [glasses are too weak] these days
    - he has [flaky eyelids] that are [a bit itchy]
    - my [eyelid twitches] when I am tired and it drives me mad
    - his [distance vision] has [slowly slipped] over the past year
    - there is a [little pimple] at the root of my lashes, my sight is fine
    - he has one [watery eye] whenever it is windy
    - due an [eye test] and I get some [eye strain] in the evenings
    - he has had the same [old floater] for years and wants it mentioned
    - my eyes are [tired and scratchy] and the drops help only a little
    - he has a [tiny bump] on his eyelid, like a [sty], and sees normally
  clinical:
    - "[stye]"
    - "[chalazion]"
    - "[dry eyes]"
    - "[blepharitis]"
    - "[hordeolum] R upper lid, no cellulitis, VA normal"
    - "[gradual blur] over a year, wants refraction"
    - "[eyelid twitch], intermittent, high caffeine use"
    - "[broken glasses], needs new prescription, no sx"
    - "[eyelid lump]"
    - "[eye strain] with screens, no redness or pain"
  extras: [mild itch, blinking, tired eyes, slight watering, squinting]

- name: infected swollen eyelid
  level: URGENT
  system: eye
  ages: [3, 80]
  onset: days
  pain: [3, 6]
  vitals: [low_fever]
  lay:
    - his eyelid is [red and hot] and has [swollen half shut], he can see fine
    - my stye has turned into [spreading redness] all round the eye
    - he has a [puffy tender eye] and a [temperature] but looks about normally
    - the [skin around my eye] is [tight and angry] and moving the eye does not hurt
    - a scratch by his brow got [infected] and the [lids have ballooned]
    - there is a [painful red lump] between my eye and nose that [leaks pus]
    - he has been on eye ointment but the [lid swelling is worse] and warm
    - woke with one [eyelid fat and throbbing] and I feel [feverish]
    - the [redness under his eye] is [creeping down] his cheek
    - the pharmacist thinks I have [cellulitis] of the [eyelid] and need a doctor today
    - after a sinus cold his [upper lid is swollen] and [sore to touch]
    - my [infected eyelid] is getting bigger by the day, vision is normal
    - he has [hot red swelling] round one eye and the eyeball itself looks white
    - both lids on my left side are [inflamed and tender] and I have a [slight fever]
  clinical:
    - "[preseptal cellulitis]"
    - "[periorbital swelling], [erythema]"
    - "[dacryocystitis]"
    - "[eyelid cellulitis]"
    - "R [lid edema], [warm], EOMI, no proptosis"
    - "[periorbital redness] spreading on PO abx, VA normal"
    - "[eyelid abscess], [low grade fever], pupils equal"
    - "[tender swelling] medial canthus, [purulent], vision intact"
    - "[periorbital cellulitis]"
    - "[hot swollen eyelid], no pain on eye movement"
  extras: [watering, crusting, stuffy nose, mild headache, tiredness]
