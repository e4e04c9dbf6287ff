Setup: [one-more-blight-errata]
